import { expect, test } from '@jest/globals';
import { carried, changeBetween } from './motion.js';

/** "Ke1 rh8": capitals are seat 0. */
const placed = (text) =>
  new Map(
    text
      .split(' ')
      .map(([kind, ...square]) => [square.join(''), { seat: kind < 'a' ? 0 : 1, kind: kind.toLowerCase() }]),
  );

test.each([
  [
    'castling',
    'Ke1 Rh1 Ra1',
    'Kg1 Rf1 Ra1',
    ['e1', 'g1'],
    [
      ['e1', 'g1'],
      ['h1', 'f1'],
    ],
    [],
    [],
  ],
  ['a capture', 'Qd1 pd7', 'Qd7', ['d1', 'd7'], [['d1', 'd7']], ['d7'], []],
  ['a promotion', 'Pg7', 'Qg8', ['g7', 'g8'], [['g7', 'g8']], [], []],
  ['a ring of jumps', 'Md2 mc3', 'Md2', ['d2', 'b4', 'd2'], [['d2', 'b4', 'd2']], ['c3'], []],
  ['a capture taken back', 'Qd7', 'Qd1 pd7', undefined, [['d7', 'd1']], [], ['d7']],
  [
    'two like pieces',
    'Nc3 Nf3',
    'Ng1 Nb1',
    undefined,
    [
      ['f3', 'g1'],
      ['c3', 'b1'],
    ],
    [],
    [],
  ],
])('the change of %s', (_, before, after, route, slides, leaving, arriving) => {
  expect(changeBetween(placed(before), placed(after), route)).toEqual({ slides, leaving, arriving });
});

test('a piece is carried to the end of the route entered so far', () => {
  expect(carried(placed('Md2 mc3'), ['d2', 'b4'])).toEqual(placed('Mb4 mc3'));
  expect(carried(placed('Md2'), ['d2'])).toEqual(placed('Md2'));
  expect(carried(placed('Md2'), [])).toEqual(placed('Md2'));
});
