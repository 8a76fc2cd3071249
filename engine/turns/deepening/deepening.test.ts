import { describe, expect, test } from '@jest/globals';
import { deepen } from './deepen.js';
import { WIN } from './scores.js';
import { MISSING, Transpositions } from './transpositions.js';

describe('the table', () => {
  const [HASH, LOCK] = [-12345, 0x7654_3200];

  test('a bound settles only the searches that it answers', () => {
    const table = new Transpositions(4);
    table.keep(HASH, LOCK, 5, 0, -90, -80, -70, 1234);
    const entry = table.find(HASH, LOCK);
    expect([table.moveIn(entry), table.scoreIn(entry, 0)]).toEqual([1234, -70]);
    expect(table.settles(entry, 5, 0, -71, -70)).toBe(true);
    expect(table.settles(entry, 6, 0, -71, -70)).toBe(false);
    expect(table.settles(entry, 5, 0, 0, 1)).toBe(false);
  });

  test('a win is as far from its position wherever that is met', () => {
    const table = new Transpositions(4);
    table.keep(HASH, LOCK, 1, 4, -WIN, WIN, WIN - 7, 0);
    expect(table.scoreIn(table.find(HASH, LOCK), 10)).toBe(WIN - 13);
  });

  test('of positions that share a place, the deepest and the latest stay', () => {
    const table = new Transpositions(4);
    const locks = [LOCK, LOCK + 0x100, LOCK + 0x200];
    locks.forEach((lock, index) => table.keep(HASH, lock, 9 - index, 0, 0, 1, 0, 0));
    expect(locks.map((lock) => table.find(HASH, lock) !== MISSING)).toEqual([true, false, true]);
  });
});

describe('deepening', () => {
  const choices = (...whims) => whims.map((whim, move) => ({ move, whim }));
  const rootOf = (scoreAt) => ({ stopped: false, scoreOf: (move, _, depth) => scoreAt(move, depth) });

  test('a score from a search that was cut short is not believed', () => {
    const root = rootOf((move, depth) => {
      root.stopped = depth === 3 && move === 2;
      return root.stopped ? 900 : [-200, 300, 0][move];
    });
    expect(deepen(root, choices(0, 0, 0), 9)).toEqual({ move: 1, score: 300, depth: 3 });
  });

  test('a whim decides between near equals, and never puts off a win', () => {
    const chosen = (scores) =>
      deepen(
        rootOf((move) => scores[move]),
        choices(0, 10),
        4,
      ).move;
    expect([chosen([5, 0]), chosen([50, 0]), chosen([WIN - 3, WIN - 5])]).toEqual([1, 0, 0]);
  });
});
