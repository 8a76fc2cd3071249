import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import type { SetEntry } from '../../../engine/puzzles/sets.js';

const folderOf = (game: PuzzleGame) => new URL(`../../../assets/puzzles/${game.id}/`, import.meta.url);

export const fileOf = (game: PuzzleGame, setId: string): URL => new URL(`${setId}.json`, folderOf(game));

export const entriesIn = (file: URL) => JSON.parse(readFileSync(file, 'utf8')) as SetEntry[];

export function store(game: PuzzleGame, setId: string, entries: readonly SetEntry[]): void {
  mkdirSync(folderOf(game), { recursive: true });
  writeFileSync(fileOf(game, setId), `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
}
