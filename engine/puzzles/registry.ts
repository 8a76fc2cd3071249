import type { PuzzleGame } from './contract.js';

export const puzzleGames: readonly PuzzleGame[] = [
  // In the order of the family board's tabs.
];

export const findPuzzleGame = (id: string): PuzzleGame | undefined =>
  puzzleGames.find((game) => game.id === id);
