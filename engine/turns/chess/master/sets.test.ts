import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { Board } from '../board.js';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, SQUARES } from '../codes.js';
import { bearsOn } from '../lines.js';
import { include, Reach, sizeOf } from './sets.js';

function setOf(squares) {
  const set = new Int32Array(2);
  for (const square of squares) include(set, 0, square);
  return [...set];
}

test.each([KNIGHT, BISHOP, ROOK, QUEEN])(
  'the tables agree with the board on what kind %i attacks',
  (kind) => {
    const random = seededRandom(kind);
    const reach = new Reach();
    for (const from of range(3).flatMap(() => SQUARES)) {
      const occupied = SQUARES.filter(() => random() < 0.25).slice(-16);
      const board = new Board();
      for (const square of occupied) board.put(square, PAWN);
      const attacked = SQUARES.filter(
        (to) => bearsOn(kind, from, to) && (kind === KNIGHT || board.isClearBetween(from, to)),
      );
      reach.cast(kind, from, ...setOf(occupied));
      expect([reach.low, reach.high]).toEqual(setOf(attacked));
      expect(sizeOf(reach.low, reach.high)).toBe(attacked.length);
    }
  },
);
