import { expect, test } from '@jest/globals';
import { stopwatch } from './stopwatch.js';

test('it counts whole milliseconds without losing their fractions, and leaves out a long gap', () => {
  let now = 5000;
  const read = stopwatch(() => now);
  const after = (ms) => ((now += ms), read());
  expect([200.5, 200.5, 8000, 1000].map(after)).toEqual([200, 401, 401, 1401]);
});
