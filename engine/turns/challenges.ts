import type { Challenge } from './challenge.js';
import { challenge as checkers } from './checkers/challenge.js';

export const challenges: readonly Challenge[] = [
  // At most one for each game.
  checkers,
];

export const findChallenge = (game: string): Challenge | undefined =>
  challenges.find((challenge) => challenge.game === game);
