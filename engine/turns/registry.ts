import { checkers } from './checkers/index.js';
import { chess } from './chess/index.js';
import type { GameDefinition } from './contract.js';
import { dominoes } from './dominoes/index.js';
import { dots } from './dots/index.js';
import { gomoku } from './gomoku/index.js';
import { starbattle } from './starbattle/index.js';

export const turnGames: readonly GameDefinition[] = [
  // In the lobby's order.
  dots,
  starbattle,
  dominoes,
  checkers,
  chess,
  gomoku,
];

export const findTurnGame = (id: string): GameDefinition | undefined =>
  turnGames.find((game) => game.id === id);
