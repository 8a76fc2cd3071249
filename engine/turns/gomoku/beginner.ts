import { at, bestBy } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { moverOf } from '../contract.js';
import { crossingNearby, OPEN, openCrossings, type Crossing } from '../crossings.js';
import { otherSide, type Side } from '../two-seats.js';
import type { GomokuState } from './index.js';
import { DIRECTIONS, STONES, WINNING_LENGTH } from './rows.js';

/** The share of its turns on which it sees that it could make a four, or a five. */
const SEES_FOUR = 0.004;
const SEES_FIVE = 0.1;
/** What a point is worth, by how many of five it would give the other side. */
const SPOILING = [0, 0, 0, -2, -6, -12];

/** With a stone on `point`: the most that `side` has of any five through it that is not blocked. */
function fullestFive({ size, board }: GomokuState, { x, y }: Crossing, side: Side): number {
  let fullest = 0;
  for (const [dx, dy] of DIRECTIONS) {
    for (let first = 1 - WINNING_LENGTH; first <= 0; first++) {
      let stones = 1;
      for (let step = first; step < first + WINNING_LENGTH; step++) {
        const column = x + dx * step;
        const letter = column >= 0 && column < size ? board[(y + dy * step) * size + column] : undefined;
        if (letter !== OPEN) stones += letter === STONES[side] ? 1 : -WINNING_LENGTH;
      }
      fullest = Math.max(fullest, stones);
    }
  }
  return fullest;
}

/** Makes twos and threes near the last stone, seldom sees a longer row, and leaves the other side's rows alone. */
export function beginnersMove(state: GomokuState, random: Random): Crossing {
  const { last } = state;
  if (!last) return crossingNearby(state, random);
  const seat = moverOf(state);
  const building = [0, 0, 1, 1, random() < SEES_FOUR ? 30 : -30, random() < SEES_FIVE ? 60 : -60];
  return bestBy(openCrossings(state), (point) => {
    const distance = Math.max(Math.abs(point.x - last.x), Math.abs(point.y - last.y));
    const rows =
      at(building, fullestFive(state, point, seat)) +
      at(SPOILING, fullestFive(state, point, otherSide(seat)));
    return rows - 0.4 * distance + random();
  });
}
