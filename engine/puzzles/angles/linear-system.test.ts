import { expect, test } from '@jest/globals';
import { addUpTo, areEqual, isTwice } from './equation.js';
import { LinearSystem } from './linear-system.js';

const systemOf = (...equations) => {
  const system = new LinearSystem(['a', 'b', 'c', 'd']);
  for (const equation of equations) system.add(equation);
  return system;
};

test('values are exact fractions in lowest terms', () => {
  const system = systemOf(addUpTo(100, 'a', 'b', 'c'), isTwice('a', 'b'), isTwice('b', 'c'));
  expect(system.angle('c')).toEqual({ numerator: 100, denominator: 7 });
  expect(system.valueOf([[7, 'a']])).toEqual({ numerator: 400, denominator: 1 });
  expect(system.angle('d')).toBeUndefined();
});

test('a sum or an equality can be fixed while its angles are not', () => {
  const system = systemOf(addUpTo(180, 'a', 'b'), addUpTo(180, 'b', 'c'));
  expect(system.angle('a')).toBeUndefined();
  expect(system.implies(areEqual('a', 'c'))).toBe(true);
  expect(system.implies(areEqual('a', 'b'))).toBe(false);
});

test('a repeated equation is harmless, and a contradiction is an error', () => {
  const system = systemOf(addUpTo(90, 'a', 'b'), addUpTo(90, 'b', 'a'));
  expect(() => system.add(addUpTo(91, 'a', 'b'))).toThrow('contradict');
});

test('a value is in lowest terms, whichever equation was used last', () => {
  const system = new LinearSystem(['a', 'b']);
  system.add({
    terms: [
      [2, 'a'],
      [1, 'b'],
    ],
    total: 180,
  });
  system.add({ terms: [[1, 'b']], total: 40 });
  expect(system.angle('a')).toEqual({ numerator: 70, denominator: 1 });
});
