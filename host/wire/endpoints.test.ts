import { expect, test } from '@jest/globals';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { nameOf, routesOf } from '../testing/samples.js';
import { checkShape } from '../testing/wire.js';
import { endpoints, Roster } from './index.js';

test('every endpoint that the client may call is served', () => {
  const anyPuzzle = new RegExp(` /(${puzzleGames.map(({ id }) => id).join('|')})/`);
  const served = routesOf('household').map((route) => nameOf(route).replace(anyPuzzle, ' /:game/'));
  expect(new Set(served)).toEqual(new Set(Object.keys(endpoints)));
});

test.each([
  [{ members: [{ id: 'a' }] }, /breaks its schema/],
  [{ members: [{ id: 'a', name: 'A', pin: '1234' }] }, /has more than its schema/],
])('the tests’ client refuses the answer %j', (answer, complaint) => {
  expect(() => checkShape('It', Roster, answer)).toThrow(complaint);
});
