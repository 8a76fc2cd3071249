import type { Match } from '../../engine/turns/match.js';
import { ranksOf, teamsOf } from '../../engine/turns/seats.js';

export interface Result {
  /** Both by seat. */
  teams: readonly number[];
  ranks: readonly number[];
  /** These three are `null` where only the winner is known. */
  reason: string | null;
  score: readonly number[] | null;
  moveCount: number | null;
}

/** `undefined` while the game goes on. */
export function resultOf({ game, options, state, plies }: Match): Result | undefined {
  if (state.status.kind !== 'finished') return undefined;
  const [teams, ranks] = [teamsOf(game, options), ranksOf(state.status)];
  return { teams, ranks, reason: state.status.reason, score: game.scoreOf(state), moveCount: plies.length };
}

/** A game of two, of which only the winner is known. */
export const bareOutcome = (winner: number | null, reason: string | null = null): Result => ({
  teams: [0, 1],
  ranks: ranksOf({ winner }),
  reason,
  score: null,
  moveCount: null,
});
