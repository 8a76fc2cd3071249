import { counted, type Reason } from '../hint.js';
import { otherSide } from '../two-seats.js';
import { checkers, startFrom } from './index.js';
import { bestNet, capturesIn, netOf, takenBy } from './captures.js';
import type { CheckersMove, CheckersState } from './types.js';

export function reasonFor(state: CheckersState, move: CheckersMove): Reason | null {
  const { rules, board, toMove } = state;
  const after = checkers.applyMove(state, move);
  if (after.status.kind === 'finished' && after.status.winner === toMove) return { key: 'wins' };
  const net = netOf(state, move);
  const taken = takenBy(state, move);
  if (net > 0) return counted(taken > 0 ? 'gains' : 'shot', net);
  if (checkers.legalMoves(state).length === 1) return { key: 'only' };
  if (net < 0) return null;
  if (after.crowned) return { key: 'crowns' };
  if (capturesIn(after).length > 0) return { key: 'exchange' };
  const atStake = bestNet(startFrom(rules, { board, toMove: otherSide(toMove) }));
  return atStake > 0 ? counted('saves', atStake) : { key: 'safe' };
}

/** The same after a line's first move and its answer, which may be a sacrifice. */
function netAlong(state: CheckersState, [move, reply]: readonly CheckersMove[]): number {
  if (!move) return 0;
  const answered = reply ? takenBy(state, move) - netOf(checkers.applyMove(state, move), reply) : Infinity;
  return Math.min(netOf(state, move), answered);
}

export function drawbackOf(
  state: CheckersState,
  played: readonly CheckersMove[],
  better: readonly CheckersMove[],
): Reason | null {
  const [net, betterNet] = [netAlong(state, played), netAlong(state, better)];
  if (net < Math.min(0, betterNet)) return counted('loses', -net);
  if (betterNet > Math.max(0, net)) return counted('misses', betterNet);
  const isCrownedIn = (line: readonly CheckersMove[]) =>
    line.length > 1 &&
    line.slice(0, 2).reduce((before, move) => checkers.applyMove(before, move), state).crowned;
  return isCrownedIn(played) && !isCrownedIn(better) ? { key: 'allowsKing' } : null;
}
