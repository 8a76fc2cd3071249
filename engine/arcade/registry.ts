import type { ArcadeGame } from './contract.js';
import { sputnik } from './sputnik/rules.js';
import { torpedo } from './torpedo/rules.js';

export const arcadeGames: readonly ArcadeGame[] = [
  // In the order of the Arcade board.
  sputnik,
  torpedo,
];

export const findArcadeGame = (id: unknown): ArcadeGame | undefined =>
  arcadeGames.find((game) => game.id === id);
