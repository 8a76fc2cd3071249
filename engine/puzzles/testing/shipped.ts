import { readFileSync } from 'node:fs';
import type { PuzzleGame } from '../contract.js';
import { checkSet, type PuzzleMaker } from '../maker.js';
import { findPlace, puzzleAt, setsOf, type SetEntry } from '../sets.js';

export function shippedSet(gameId: string, setId: string): SetEntry[] {
  const file = new URL(`../../../assets/puzzles/${gameId}/${setId}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')) as SetEntry[];
}

export function shippedPuzzle<Puzzle>(game: PuzzleGame<Puzzle>, id: string): Puzzle {
  const place = findPlace(game, id);
  if (!place) throw new Error(`${game.id} has no puzzle ${id}.`);
  return puzzleAt(game, shippedSet(game.id, place.set.id), place);
}

/** Vets every shipped puzzle of a game, and makes one in `remakeEvery` again. */
export function shippedFaults(maker: PuzzleMaker, remakeEvery: number): string[] {
  const seen = new Set<string>();
  return setsOf(maker.game).flatMap((set) =>
    checkSet(maker, set, shippedSet(maker.game.id, set.id), { seen, remakeEvery }),
  );
}
