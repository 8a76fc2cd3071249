import type { Json } from '../core/json.js';
import { at } from '../core/lists.js';
import type { PuzzleGame, PuzzleLevel } from './contract.js';

export const DAILY = 'daily';
export const GENTLE = 'gentle';
export const DAILY_COUNT = 366;

/** A set that the date steps through. */
export type Pool = typeof DAILY | typeof GENTLE;

export const isPool = (id: string): id is Pool => id === DAILY || id === GENTLE;

/** A level's puzzles, or a pool of dailies. It is stored as `assets/puzzles/<game>/<id>.json`. */
export interface PuzzleSet {
  readonly id: string;
  readonly count: number;
  readonly level: PuzzleLevel;
}

/** A set's file is a list of these. */
export interface SetEntry {
  readonly draw: readonly [slot: number, attempt: number];
  readonly puzzle: Json;
}

/** Where a puzzle lies. Numbers start at 1, and an id such as `easy-1` never changes its puzzle. */
export interface PuzzlePlace {
  readonly id: string;
  readonly set: PuzzleSet;
  readonly number: number;
}

export const levelSet = (level: PuzzleLevel): PuzzleSet => ({ id: level.id, count: level.count, level });

export function dailySets(game: PuzzleGame): PuzzleSet[] {
  const level = game.levels.find(({ id }) => id === game.dailyLevel);
  if (!level) throw new Error(`${game.id} has no level ${game.dailyLevel}.`);
  const gentle = game.gentleLevel ? [{ id: GENTLE, count: DAILY_COUNT, level: game.gentleLevel }] : [];
  return [{ id: DAILY, count: DAILY_COUNT, level }, ...gentle];
}

export const setsOf = (game: PuzzleGame): PuzzleSet[] => [...game.levels.map(levelSet), ...dailySets(game)];

export const placeIn = (set: PuzzleSet, number: number): PuzzlePlace => ({
  id: `${set.id}-${number}`,
  set,
  number,
});

/** Of a daily puzzle. */
export const poolOf = ({ set }: PuzzlePlace): Pool => (set.id === GENTLE ? GENTLE : DAILY);

export function findPlace(game: PuzzleGame, id: string): PuzzlePlace | undefined {
  const [, setId, digits] = /^([a-z]+)-([1-9]\d{0,3})$/.exec(id) ?? [];
  const set = setsOf(game).find((candidate) => candidate.id === setId);
  return set && Number(digits) <= set.count ? placeIn(set, Number(digits)) : undefined;
}

export const puzzleAt = <Puzzle>(
  game: PuzzleGame<Puzzle>,
  entries: readonly SetEntry[],
  { number }: PuzzlePlace,
): Puzzle => game.parsePuzzle(at(entries, number - 1).puzzle);
