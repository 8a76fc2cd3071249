import type { Json } from '../core/json.js';
import { range } from '../core/lists.js';
import { mixSeed, seededRandom, type Random } from '../core/random.js';
import type { PuzzleGame } from './contract.js';
import { isPool, type PuzzleSet, type SetEntry } from './sets.js';

/** Makes and vets a game's puzzles ahead of time. Only tools and tests load it. */
export interface PuzzleMaker<Puzzle = unknown> {
  readonly game: PuzzleGame<Puzzle>;
  /**
   * One puzzle of a level, as its set will store it, or null if these random numbers led nowhere.
   * `slot` counts a set's puzzles from 0 and stays the same across attempts, so recipes can take turns.
   */
  make(level: string, random: Random, slot: number): Json | null;
  /** A sentence for each way in which the puzzle falls short of the level; none if it is fit to ship. */
  faults(level: string, puzzle: Puzzle): string[];
  /** Equal for puzzles that a player would call the same. */
  fingerprint(puzzle: Puzzle): string;
  /** Orders a level, lowest first. */
  difficulty(puzzle: Puzzle): number;
}

const MAX_ATTEMPTS = 20_000;
const MEND_ATTEMPTS = 1000;

/** What a slot and an attempt give. A set records both, so that any one puzzle can be made again. */
function drawPuzzle(maker: PuzzleMaker, set: PuzzleSet, [slot, attempt]: SetEntry['draw']) {
  const letters = [...`${maker.game.id}/${set.id}`].map((letter) => letter.charCodeAt(0));
  const seed = [...letters, slot, attempt].reduce(mixSeed, 0);
  return maker.make(set.level.id, seededRandom(seed), slot);
}

/** `seen` holds the fingerprints of the game's sets so far, and gains this set's. */
export function buildSet(maker: PuzzleMaker, set: PuzzleSet, seen: Set<string>, tick: () => void) {
  const entries = range(set.count).map((slot) => {
    const entry = search(maker, set, [slot, 0], MAX_ATTEMPTS, seen);
    if (!entry)
      throw new Error(
        `${MAX_ATTEMPTS} attempts gave no ${maker.game.id} puzzle for ${set.id}, slot ${slot}.`,
      );
    tick();
    return entry;
  });
  return inOrder(maker, set, entries);
}

export interface MendOptions {
  /** The fingerprints of all the game's stored puzzles, which a new one must not repeat. */
  seen: Set<string>;
  /** Those of the puzzles that are sure to stay. It gains the ones that this set keeps. */
  kept: Set<string>;
  tick?: () => void;
}

/** Keeps the puzzles that pass the check, and draws others for the rest. A dry slot gives way to a new one. */
export function mendSet(
  maker: PuzzleMaker,
  set: PuzzleSet,
  entries: readonly SetEntry[],
  { seen, kept, tick }: MendOptions,
) {
  let lastSlot = Math.max(...entries.map(({ draw: [slot] }) => slot));
  const redraw = ([slot, attempt]: SetEntry['draw']): SetEntry => {
    let entry = search(maker, set, [slot, attempt], MEND_ATTEMPTS, seen);
    for (let spent = MEND_ATTEMPTS; !entry && spent < MAX_ATTEMPTS; spent += MEND_ATTEMPTS)
      entry = search(maker, set, [++lastSlot, 0], MEND_ATTEMPTS, seen);
    if (!entry)
      throw new Error(`${MAX_ATTEMPTS} attempts gave no other ${maker.game.id} puzzle for ${set.id}.`);
    return entry;
  };
  const mended = entries.map((entry) => {
    const puzzle = maker.game.parsePuzzle(entry.puzzle);
    const fingerprint = maker.fingerprint(puzzle);
    const stays =
      !kept.has(fingerprint) &&
      maker.faults(set.level.id, puzzle).length === 0 &&
      isStillMade(maker, set, entry);
    if (stays) kept.add(fingerprint);
    tick?.();
    return stays ? entry : redraw(entry.draw);
  });
  return inOrder(maker, set, mended);
}

/** Dailies stay as drawn, or the year would run from easy to hard. */
function inOrder(maker: PuzzleMaker, set: PuzzleSet, entries: SetEntry[]): SetEntry[] {
  if (isPool(set.id)) return entries;
  return entries
    .map((entry) => ({ entry, difficulty: maker.difficulty(maker.game.parsePuzzle(entry.puzzle)) }))
    .sort((first, second) => first.difficulty - second.difficulty)
    .map(({ entry }) => entry);
}

const isStillMade = (maker: PuzzleMaker, set: PuzzleSet, { draw, puzzle }: SetEntry): boolean =>
  JSON.stringify(drawPuzzle(maker, set, draw)) === JSON.stringify(puzzle);

/** The first fit and fresh puzzle that a slot gives, from one attempt on. */
function search(
  maker: PuzzleMaker,
  set: PuzzleSet,
  [slot, first]: SetEntry['draw'],
  attempts: number,
  seen: Set<string>,
): SetEntry | undefined {
  for (let attempt = first; attempt < first + attempts; attempt++) {
    const stored = drawPuzzle(maker, set, [slot, attempt]);
    if (stored === null) continue;
    const puzzle = maker.game.parsePuzzle(stored);
    const fingerprint = maker.fingerprint(puzzle);
    if (seen.has(fingerprint) || maker.faults(set.level.id, puzzle).length > 0) continue;
    seen.add(fingerprint);
    return { draw: [slot, attempt], puzzle: stored };
  }
  return undefined;
}

export interface CheckOptions {
  /** As for `buildSet`. */
  seen: Set<string>;
  /** Every puzzle is vetted; one in this many is also made again from its draw. */
  remakeEvery: number;
  tick?: () => void;
}

/** A line for each thing wrong with a stored set. */
export function checkSet(
  maker: PuzzleMaker,
  set: PuzzleSet,
  entries: readonly SetEntry[],
  { seen, remakeEvery, tick }: CheckOptions,
): string[] {
  let hardest = -Infinity;
  const found = entries.flatMap((entry, index) => {
    const puzzle = maker.game.parsePuzzle(entry.puzzle);
    const faults = [...maker.faults(set.level.id, puzzle)];
    const fingerprint = maker.fingerprint(puzzle);
    if (seen.has(fingerprint)) faults.push('It repeats an earlier puzzle.');
    seen.add(fingerprint);
    if (!isPool(set.id)) {
      const difficulty = maker.difficulty(puzzle);
      if (difficulty < hardest) faults.push('It is easier than the one before.');
      hardest = difficulty;
    }
    if (index % remakeEvery === 0 && !isStillMade(maker, set, entry))
      faults.push('The generator no longer makes it.');
    tick?.();
    return faults.map((fault) => `${set.id}-${index + 1}: ${fault}`);
  });
  if (entries.length !== set.count) found.push(`${set.id}: ${entries.length} puzzles, not ${set.count}.`);
  return found;
}
