import { expect, test } from '@jest/globals';
import { smoothChances } from './smooth-chances.js';

test.each([
  ['a zigzag is levelled', [54, 46, 54, 46, 54], [], [54, 50, 50, 50, 54]],
  ['a steady rise is left', [50, 55, 70, 100], [], [50, 55, 70, 100]],
  ['a mistake and the one that gives it back are left', [50, 52, 10, 52, 50], [1, 2], [50, 52, 10, 52, 50]],
])('%s', (_, chances, plies, expected) => {
  expect(smoothChances({ chances, slips: plies.map((ply) => ({ ply })) })).toEqual(expected);
});
