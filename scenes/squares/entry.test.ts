import { expect, test } from '@jest/globals';
import { laterSquares, nextSquares, touch } from './entry.js';

const routes = [
  ['d2', 'b4', 'd6', 'f4', 'd2'],
  ['d2', 'f4', 'h6'],
  ['a3', 'c5'],
];

test('the next squares are the movable pieces, then the landings of the picked one', () => {
  expect([...nextSquares(routes, [])]).toEqual(['d2', 'a3']);
  expect([...nextSquares(routes, ['d2'])]).toEqual(['b4', 'f4']);
  expect([...laterSquares(routes, ['d2', 'b4'])]).toEqual(['f4', 'd2']);
});

test.each([
  ['picks a piece', [], 'd2', true, { kind: 'extend', route: ['d2'] }],
  ['picks another piece', ['d2'], 'a3', true, { kind: 'extend', route: ['a3'] }],
  ['adds a landing', ['d2'], 'f4', false, { kind: 'extend', route: ['d2', 'f4'] }],
  ['completes a move', ['a3'], 'c5', false, { kind: 'complete', route: ['a3', 'c5'] }],
  [
    'ends a route where it began',
    ['d2', 'b4', 'd6', 'f4'],
    'd2',
    true,
    { kind: 'complete', route: routes[0] },
  ],
  ['drops the picked piece', ['d2'], 'd2', true, { kind: 'drop' }],
  ['drops half a capture from its origin', ['d2', 'b4'], 'd2', true, { kind: 'drop' }],
  ['ignores an empty square', [], 'h8', false, { kind: 'drop' }],
  ['asks why a piece cannot move', ['d2'], 'g1', true, { kind: 'refuse', attempt: ['g1'], route: [] }],
  ['asks why it cannot go there', ['d2'], 'e3', false, { kind: 'refuse', attempt: ['d2', 'e3'], route: [] }],
  [
    'keeps half a capture',
    ['d2', 'b4'],
    'a3',
    true,
    { kind: 'refuse', attempt: ['d2', 'b4', 'a3'], route: ['d2', 'b4'] },
  ],
])('a touch %s', (_, entered, square, isOwn, result) => {
  expect(touch(routes, entered, square, isOwn)).toEqual(result);
});
