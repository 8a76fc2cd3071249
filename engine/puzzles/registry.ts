import type { PuzzleGame } from './contract.js';
import { angles } from './angles/rules.js';
import { crossmath } from './crossmath/rules.js';
import { checkersTactics } from './tactics/checkers.js';
import { chessTactics } from './tactics/chess.js';

export const puzzleGames: readonly PuzzleGame[] = [
  // In the order of the family board's tabs.
  crossmath,
  angles,
  chessTactics,
  ...Object.values(checkersTactics),
];

export const findPuzzleGame = (id: string): PuzzleGame | undefined =>
  puzzleGames.find((game) => game.id === id);
