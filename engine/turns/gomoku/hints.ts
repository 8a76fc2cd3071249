import { moverOf } from '../contract.js';
import { indexOn, type Crossing } from '../crossings.js';
import { counted, type Reason } from '../hint.js';
import { otherSide, type Side } from '../two-seats.js';
import { Field } from './field.js';
import { gomoku, type GomokuState } from './index.js';
import { longestRow } from './rows.js';

function prospectsOf(state: GomokuState, seat: Side) {
  const field = new Field(state);
  return { fives: field.making(seat, 'fives'), openThree: field.makingTwoFives(seat).length > 0 };
}

export function reasonFor(state: GomokuState, move: Crossing): Reason | null {
  const seat = moverOf(state);
  const other = otherSide(seat);
  const after = gomoku.applyMove(state, move);
  if (after.line) return { key: 'five' };
  const [mine, theirs] = [prospectsOf(state, seat), prospectsOf(state, other)];
  const [mineAfter, theirsAfter] = [prospectsOf(after, seat), prospectsOf(after, other)];
  if (theirs.fives.includes(indexOn(state, move))) return { key: 'blocksFour' };
  if (theirsAfter.fives.length > 0) return null;
  if (mineAfter.fives.length > 1) return { key: 'twoFives' };
  if (mineAfter.fives.length > mine.fives.length) return { key: 'four' };
  if (theirsAfter.openThree) return null;
  if (theirs.openThree) return { key: 'blocksThree' };
  if (mineAfter.openThree && !mine.openThree) return { key: 'openThree' };
  const { length } = longestRow(after, move);
  return length > 1 ? counted('row', length) : null;
}

export function drawbackOf(
  state: GomokuState,
  [move]: readonly Crossing[],
  [better]: readonly Crossing[],
): Reason | null {
  const seat = moverOf(state);
  const leavesThree = (stone: Crossing) => {
    const after = gomoku.applyMove(state, stone);
    return prospectsOf(after, otherSide(seat)).openThree && prospectsOf(after, seat).fives.length === 0;
  };
  return move && better && leavesThree(move) && !leavesThree(better) ? { key: 'leavesThree' } : null;
}
