import { readFile } from 'node:fs/promises';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { puzzleAt, type PuzzlePlace, type SetEntry } from '../../engine/puzzles/sets.js';

// The build copies the sets into dist/, so this path holds there too.
const FOLDER = new URL('../../assets/puzzles/', import.meta.url);

const loaded = new Map<string, SetEntry[]>();

export async function loadPuzzle(game: PuzzleGame, place: PuzzlePlace): Promise<unknown> {
  const file = `${game.id}/${place.set.id}.json`;
  const entries =
    loaded.get(file) ?? (JSON.parse(await readFile(new URL(file, FOLDER), 'utf8')) as SetEntry[]);
  loaded.set(file, entries);
  return puzzleAt(game, entries, place);
}
