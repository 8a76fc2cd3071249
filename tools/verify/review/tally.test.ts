import { expect, test } from '@jest/globals';
import { tally } from './tally.js';

test('each target counts its own moves', () => {
  const moves = [
    { claimed: 0.3, lost: 0.2, gain: 0.2 },
    { claimed: 0.1, lost: 0.04, gain: 0.01 },
    { claimed: 0.09, lost: 0.15, gain: 0 },
    { claimed: 0, lost: 0.5 },
    { claimed: 0, lost: 0 },
  ];
  expect(tally(moves).map(({ text, isMet }) => [/\d+ of \d+/.exec(text)[0], isMet])).toEqual([
    ['1 of 2', false],
    ['1 of 3', false],
    ['0 of 2', true],
    ['1 of 3', false],
  ]);
});
