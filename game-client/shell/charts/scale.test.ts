import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nearest, roundTicks, shareOf, withCrossings } from './scale.js';

test('ticks are few and round, and enclose any range', () => {
  expect(roundTicks([984, 1061])).toEqual([980, 1000, 1020, 1040, 1060, 1080]);
  fc.assert(
    fc.property(fc.integer({ min: -5000, max: 5000 }), fc.nat(100_000), (low, span) => {
      const ticks = roundTicks([low, low + span]);
      expect(ticks[0]).toBeLessThanOrEqual(low);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(low + span);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(6);
    }),
    { seed: 1 },
  );
});

test('a lone value lies in the middle, and one outside the range on its edge', () => {
  expect([shareOf([3, 3], 3), shareOf([0, 4], 1), shareOf([0, 4], 9)]).toEqual([0.5, 0.25, 1]);
});

test('a pick goes to the nearest value, if there is any', () => {
  expect([nearest([1, 5, 20], 11), nearest([], 11)]).toEqual([5, undefined]);
});

test('a line gains a point where it crosses the level', () => {
  const [from, to] = [
    { x: 0, y: 3 },
    { x: 4, y: -1 },
  ];
  expect(withCrossings([from, to], 0)).toEqual([from, { x: 3, y: 0 }, to]);
});
