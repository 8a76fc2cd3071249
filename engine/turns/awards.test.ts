import { expect, test } from '@jest/globals';
import { awardsEarned } from '../core/award.js';
import { range } from '../core/lists.js';
import { requireGame, turnAwards } from './registry.js';
import { restoreMatch } from './replay.js';

function earned(id, moves, { options = {}, seat = 0, level = null } = {}) {
  const { state, plies } = restoreMatch(requireGame(id), { options, seed: 0, moves });
  return awardsEarned(turnAwards, id, { state, feed: plies.map(({ event }) => event), seat, level });
}
const points = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));

test('only the hard computer gives gold', () => {
  expect(['normal', 'hard'].map((level) => earned('chess', [], { level }))).toEqual([
    ['ch-win'],
    ['ch-win', 'ch-hard'],
  ]);
});

test('checkers is clean with a capture made and none suffered', () => {
  const exchange = [
    [42, 35],
    [21, 28],
    [35, 21],
    [14, 28],
  ].map((path) => ({ path }));
  const clean = (plies) => earned('checkers', exchange.slice(0, plies)).includes('ck-clean');
  expect([2, 3, 4].map(clean)).toEqual([false, true, false]);
});

test('a quick mate is the mating side’s', () => {
  const moves = ['f2f3', 'e7e5', 'g2g4', 'd8h4'].map((move) => ({
    from: move.slice(0, 2),
    to: move.slice(2),
  }));
  expect([0, 1].map((seat) => earned('chess', moves, { seat }).includes('ch-swift'))).toEqual([false, true]);
});

test('a quick five needs the five', () => {
  const moves = points('00 09 10 19 20 29 30 39 40');
  expect([8, 9].map((plies) => earned('gomoku', moves.slice(0, plies)).includes('gm-swift'))).toEqual([
    false,
    true,
  ]);
});

test('a wide ring takes three dots at once', () => {
  const moves = points('23 33 32 43 42 53 52 90 34 92 44 94 54 96 63');
  const options = { size: 10 };
  expect(
    [14, 15].map((plies) => earned('dots', moves.slice(0, plies), { options }).includes('dt-ring')),
  ).toEqual([false, true]);
});

test('a fleet comes home only once the other is destroyed', () => {
  const vessels = [3, 2, 2, 1, 1, 1].map((length, index) => ({
    x: 5 * (index % 2),
    y: index - (index % 2),
    length,
    horizontal: true,
  }));
  const shots = vessels.flatMap(({ x, y, length }) =>
    range(length).map((along) => ({ kind: 'shoot', x: x + along, y })),
  );
  const home = (fired) =>
    earned('starbattle', [{ kind: 'place', vessels }, { kind: 'place', vessels }, ...fired], {
      options: { fleet: 'small' },
    }).includes('sb-fleet');
  expect([shots.slice(0, -1), shots].map(home)).toEqual([false, true]);
});

test('a dry game of dominoes is played out with no penalty', () => {
  const dry = (totals) =>
    awardsEarned(turnAwards, 'dominoes', {
      state: { totals, target: 51 },
      feed: [],
      seat: 0,
      level: null,
    }).includes('dm-dry');
  expect(
    [
      [0, 60],
      [4, 60],
      [0, 20],
    ].map(dry),
  ).toEqual([true, false, false]);
});
