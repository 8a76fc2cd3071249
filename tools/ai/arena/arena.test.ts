import { expect, test } from '@jest/globals';
import { dots } from '../../../engine/turns/dots/index.js';
import { playGame } from './duel.js';
import { playerNamed } from './players.js';
import { report } from './report.js';
import { readSettings } from './settings.js';
import { meanOf, percentile, shareOf } from './statistics.js';

const terms = { game: dots, options: { size: 10, targetCaptures: 3 }, ms: 1 };

async function winners(names, indexes) {
  const players = await Promise.all(names.map((name) => playerNamed(name, terms)));
  const games = indexes.map((index) => playGame({ terms, players, seed: 1, opening: 2 }, index));
  return (await Promise.all(games)).map(({ winner }) => winner);
}

test('a win goes to the level that earned it, in either seat', async () => {
  expect(await winners(['normal', 'easy'], [0, 1])).toEqual([0, 0]);
  expect(await winners(['easy', 'normal'], [0, 1])).toEqual([1, 1]);
});

test('the two games of a pair mirror each other between equal levels', async () => {
  const [first, second] = await winners(['easy', 'easy'], [2, 3]);
  expect(first + second).toBe(1);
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
  ['dots --games 4 --skip 4', /--skip must be a whole number/],
  ['dots --levels hard', /two levels/],
  ['dots --levels hard,wizard', /A level must be one of/],
  ['dots --levels master,master@--output', /A level must be one of/],
  ['dots --option size=11', /size must be one of 10, 15/],
  ['dots --option colour=red', /An option of dots must be one of size/],
])('"%s" is refused', (line, message) => expect(() => readSettings(line.split(' '))).toThrow(message));
