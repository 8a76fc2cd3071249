import { moverOf, turnOf } from '../contract.js';
import { crossingAt, crossingId, type Crossing } from '../crossings.js';
import { worstOf, type Dangers, type Loss } from '../learning/dangers.js';
import { otherSide, type Side } from '../two-seats.js';
import { Field } from './field.js';
import { gomoku, type GomokuState } from './index.js';

const COSTS = { five: 2, 'open-four': 1 };

/** No stone is ever taken, so the danger is a row: one that wins now, or that nothing could then stop. */
function lossesTo(state: GomokuState, by: Side): Loss[] {
  const field = new Field(state);
  const idOf = (point: number) => crossingId(crossingAt(point, state.size));
  const losses = (kind: keyof typeof COSTS, points: readonly number[]): Loss[] =>
    points.map((point) => ({
      cost: COSTS[kind],
      threat: { kind, by, route: [idOf(point)], victims: [], helpers: field.rowThrough(point, by).map(idOf) },
    }));
  const fives = field.making(by, 'fives');
  if (fives.length > 0) return losses('five', fives);
  const mustBlock = field.making(otherSide(by), 'fives').length > 0;
  return mustBlock ? [] : losses('open-four', field.makingTwoFives(by));
}

export const dangers: Dangers<GomokuState, Crossing> = {
  threatsIn: (state) => lossesTo(state, otherSide(moverOf(state))).map(({ threat }) => threat),

  lossAfter(state, move) {
    const after = gomoku.applyMove(state, move);
    return turnOf(after) === null ? null : worstOf(lossesTo(after, moverOf(after)));
  },
};
