import { expect, test } from '@jest/globals';
import { computer } from '../../engine/turns/dots/computer.js';
import { dots } from '../../engine/turns/dots/index.js';
import { playGame } from './duel.js';
import { report } from './report.js';
import { readSettings } from './settings.js';
import { meanOf, percentile, shareOf } from './statistics.js';

const duel = { game: dots, computer, options: { size: 10, targetCaptures: 3 }, seed: 1, opening: 2 };

test('a win goes to the level that earned it, in either seat', () => {
  const winners = (levels) => [0, 1].map((index) => playGame({ ...duel, levels }, index).winner);
  expect(winners(['normal', 'easy'])).toEqual([0, 0]);
  expect(winners(['easy', 'normal'])).toEqual([1, 1]);
});

test('the two games of a pair mirror each other between equal levels', () => {
  const [first, second] = [2, 3].map((index) => playGame({ ...duel, levels: ['easy', 'easy'] }, index));
  expect(first.winner + second.winner).toBe(1);
});

test('a draw is half a point', () => {
  const outcomes = [0, 0, null, 1].map((winner) => ({ winner, times: [[1, 3], []] }));
  expect(report(['hard', 'easy'], outcomes)).toMatch(/62\.5%.*won 2, drew 1, lost 1\n.*hard: 2\.0 ms a move/);
});

test('intervals match worked examples', () => {
  const near = (low, high) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
  expect(shareOf(80, 100)).toMatchObject(near(0.7112, 0.8666));
  expect(shareOf(10, 10)).toMatchObject(near(0.7225, 1));
  expect(meanOf([1, 3])).toMatchObject(near(0.04, 3.96));
  expect([0.5, 1].map((share) => percentile([10, 2, 1, 3], share))).toEqual([2, 10]);
});

test('options are the choices of the New game form', () => {
  const { contests } = readSettings(['dots', '--option', 'size=30', '--option', 'targetCaptures=none']);
  expect(contests).toEqual([{ game: dots, options: { size: 30, targetCaptures: null } }]);
});

test.each([
  ['go', /The game must be one of .*dots/],
  ['dots --games 0', /--games must be a whole number/],
  ['dots --levels hard', /two levels/],
  ['dots --levels hard,wizard', /A level must be one of/],
  ['dots --option size=11', /size must be one of 10, 15/],
  ['dots --option colour=red', /An option of dots must be one of size/],
])('"%s" is refused', (line, message) => expect(() => readSettings(line.split(' '))).toThrow(message));
