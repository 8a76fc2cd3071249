import { expect, test } from '@jest/globals';
import { afterPress, mayMove, NO_PADS, stillPlugged } from './pad-sides.js';

test('a pad takes the side to move, and never a second side or a taken one', () => {
  const first = afterPress(NO_PADS, 3, 1);
  expect(first).toEqual([null, 3]);
  expect(afterPress(first, 3, 0)).toEqual([null, 3]);
  expect(afterPress(first, 0, 1)).toEqual([null, 3]);
  expect(afterPress(first, 0, 0)).toEqual([0, 3]);
});

test('with company a pad moves only its own side, and alone it moves both', () => {
  expect([0, 1].map((turn) => mayMove([3, null], [0, 3], 3, turn))).toEqual([true, false]);
  expect([0, 1].map((turn) => mayMove([3, null], [3], 3, turn))).toEqual([true, true]);
});

test('a pad that comes back in another slot gets its side again', () => {
  const unplugged = stillPlugged([0, 1], [0]);
  expect(unplugged).toEqual([0, null]);
  expect(afterPress(unplugged, 2, 1)).toEqual([0, 2]);
});
