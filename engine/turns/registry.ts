import type { GameDefinition } from './contract.js';
import { dots } from './dots/index.js';

export const turnGames: readonly GameDefinition[] = [
  // In the lobby's order.
  dots,
];

export const findTurnGame = (id: string): GameDefinition | undefined =>
  turnGames.find((game) => game.id === id);
