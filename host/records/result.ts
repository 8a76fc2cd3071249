import type { FinishReason, Pair, Seat } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';

export interface Result {
  winner: Seat | null;
  /** These three are `null` where a device reported only who won. */
  reason: FinishReason | null;
  score: Pair<number> | null;
  moveCount: number | null;
}

/** `undefined` while the game goes on. */
export function resultOf({ game, state, plies }: Match): Result | undefined {
  if (state.status.kind !== 'finished') return undefined;
  const { winner, reason } = state.status;
  return { winner, reason, score: game.scoreOf(state), moveCount: plies.length };
}
