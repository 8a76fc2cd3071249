import { moverOf, turnOf } from '../contract.js';
import { crossingAt, crossingId, indexOn, OPEN } from '../crossings.js';
import { worstOf, type Dangers, type Loss } from '../learning/dangers.js';
import { otherSide, type Side } from '../two-seats.js';
import { CAPTURED, LIVE, placeDot } from './board.js';
import { dots } from './index.js';
import type { DotsMove, DotsState } from './types.js';

/** The open points next to two dots of `seat` or more, since only there can a ring be closed. */
function joinsOf({ size, board }: DotsState, seat: Side): number[] {
  const [once, twice] = [new Set<number>(), new Set<number>()];
  const steps = [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1];
  for (let dot = board.indexOf(LIVE[seat]); dot >= 0; dot = board.indexOf(LIVE[seat], dot + 1))
    for (const step of steps)
      if (board[dot + step] === OPEN) (once.has(dot + step) ? twice : once).add(dot + step);
  return [...twice];
}

/** The rings that `by` could close with one dot. */
function lossesTo(state: DotsState, by: Side): Loss[] {
  const { size, board } = state;
  const other = otherSide(by);
  const idOf = (point: number) => crossingId(crossingAt(point, size));
  const points = [...board];
  return joinsOf(state, by).flatMap((point): Loss[] => {
    const changed = placeDot({ size, points }, point, by);
    const lost = changed.filter((each) => board[each] === LIVE[other] && points[each] === CAPTURED[other]);
    for (const each of changed) points[each] = board.charAt(each);
    if (lost.length === 0) return [];
    return [
      { cost: lost.length, threat: { kind: 'ring', by, route: [idOf(point)], victims: lost.map(idOf) } },
    ];
  });
}

export const dangers: Dangers<DotsState, DotsMove> = {
  threatsIn: (state) => lossesTo(state, otherSide(moverOf(state))).map(({ threat }) => threat),

  lossAfter(state, move) {
    const seat = moverOf(state);
    const by = otherSide(seat);
    const after = dots.applyMove(state, move);
    const replies = turnOf(after) === null ? [] : lossesTo(after, by);
    if (after.board[indexOn(after, move)] !== CAPTURED[seat])
      return worstOf(replies, after.score[seat] - state.score[seat]);
    const cost = 1 + (worstOf(replies)?.cost ?? 0);
    return { cost, threat: { kind: 'house', by, route: [], victims: [crossingId(move)] } };
  },
};
