import type { GameDefinition } from './contract.js';

export const turnGames: readonly GameDefinition[] = [];

export const findTurnGame = (id: string): GameDefinition | undefined =>
  turnGames.find((game) => game.id === id);
