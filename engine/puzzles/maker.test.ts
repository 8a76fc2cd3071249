import { expect, test } from '@jest/globals';
import { roll } from '../core/random.js';
import { buildSet, checkSet, mendSet } from './maker.js';

// A puzzle is an even number below 20.
const maker = {
  game: { id: 'evens', parsePuzzle: (stored) => stored },
  make: (_, random) => (random() < 0.3 ? null : roll(random, 0, 19)),
  faults: (_, puzzle) => (puzzle % 2 ? ['It is odd.'] : []),
  fingerprint: String,
  difficulty: (puzzle) => puzzle,
};
const set = { id: 'low', count: 10, level: { id: 'low' } };
const built = buildSet(maker, set, new Set(), () => {});
const check = (entries) => checkSet(maker, set, entries, { seen: new Set(), remakeEvery: 1 });

test('a set holds fit, different puzzles, easiest first', () => {
  expect(built.map(({ puzzle }) => puzzle)).toEqual([0, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
  expect(check(built)).toEqual([]);
});

test('the check names each fault of a damaged set', () => {
  expect(check([built[1], built[0], built[0], { ...built[2], puzzle: 5 }])).toEqual([
    'low-2: It is easier than the one before.',
    'low-3: It repeats an earlier puzzle.',
    'low-4: It is odd.',
    'low-4: The generator no longer makes it.',
    'low: 4 puzzles, not 10.',
  ]);
});

test('mending replaces the unfit and the repeated puzzles, and keeps the rest', () => {
  const small = { ...set, count: 4 };
  const seen = new Set();
  const before = buildSet(maker, small, seen, () => {});
  const [unfit, ...rest] = before;
  const stricter = {
    ...maker,
    faults: (_, puzzle) => (puzzle % 2 || puzzle === unfit.puzzle ? ['No.'] : []),
  };
  const after = mendSet(stricter, small, [...before, rest[0]], { seen, kept: new Set() });
  expect(after).toEqual(expect.arrayContaining(rest));
  expect(checkSet(stricter, { ...small, count: 5 }, after, { seen: new Set(), remakeEvery: 1 })).toEqual([]);
  expect(() =>
    mendSet({ ...maker, faults: () => ['No.'] }, small, before, { seen, kept: new Set() }),
  ).toThrow('no other evens puzzle');
});

test('a generator that has run dry is reported', () => {
  expect(() => buildSet(maker, { ...set, count: 11 }, new Set(), () => {})).toThrow(
    'no evens puzzle for low, slot 10',
  );
});
