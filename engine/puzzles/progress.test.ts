import { describe, expect, test } from '@jest/globals';
import { range } from '../core/lists.js';
import { RuleError } from '../core/rule-error.js';
import { levelOffered, nextUnsolved, NO_PROGRESS, recordAttempt, tallyOf, verdictOn } from './progress.js';
import { timeFactor } from './rating.js';
import { findPlace, levelSet } from './sets.js';

const low = { id: 'low', count: 25, rating: 800, parSeconds: 60 };
const high = { id: 'high', count: 2, rating: 1200, parSeconds: 60 };

// The work is a word: `answer` solves, `proof` also proves.
const game = {
  id: 'riddles',
  hasProofs: true,
  levels: [low, high],
  dailyLevel: 'high',
  judge(_, work, { hints, tries }, factor) {
    if (work === 'nothing') throw new RuleError('unsolved', 'Not solved.');
    const proved = work === 'proof';
    const score = Math.max(0, Math.min(factor - hints / 10 - tries / 10, proved ? 1 : 0.7));
    return { score, proved, stars: proved ? (hints === 0 ? 3 : 2) : 1 };
  },
};
const attempt = (id, more) => ({
  place: findPlace(game, id),
  work: 'proof',
  hints: 0,
  tries: 0,
  seconds: 30,
  ...more,
});
const record = (progress, id, more = {}) => recordAttempt(game, progress, attempt(id, more));
const after = (ids, more = {}, start = NO_PROGRESS) =>
  ids.reduce((progress, id) => record(progress, id, more).progress, start);

test.each([
  [0, 1],
  [60, 1],
  [120, 0.75],
  [180, 0.5],
  [9999, 0.5],
])('%i s against a par of 60 is a time factor of %d', (seconds, factor) =>
  expect(timeFactor(seconds, low)).toBe(factor),
);

test.each(['low-0', 'low-26', 'low-01', 'daily-367', 'mid-1', 'low', 'LOW-1', 'low-1 '])(
  '"%s" is no id',
  (id) => {
    expect(findPlace(game, id)).toBeUndefined();
  },
);

describe('the rating', () => {
  test('moves by K times the score above expectation', () => {
    expect(record(NO_PROGRESS, 'low-1').solve).toMatchObject({ before: 800, after: 820 });
    expect(record(NO_PROGRESS, 'high-1').progress.rating).toBe(836);
    expect(record(NO_PROGRESS, 'daily-9').progress.rating).toBe(836);
    expect(record(NO_PROGRESS, 'low-1', { hints: 10 }).progress.rating).toBe(780);
  });

  test('K halves after twenty solves', () => {
    const { solves } = after(range(21).map((index) => `low-${index + 1}`));
    expect(solves.slice(-2).map(({ weight }) => weight)).toEqual([40, 20]);
  });

  test('stops at 400', () => {
    expect(record({ ...NO_PROGRESS, rating: 401 }, 'low-1', { hints: 10 }).progress.rating).toBe(400);
  });

  test('unsolved work records nothing', () => {
    expect(() => record(NO_PROGRESS, 'low-1', { work: 'nothing' })).toThrow('Not solved.');
    expect(verdictOn(game, attempt('low-1', { work: 'nothing' }))).toBeNull();
  });
});

describe('a repeat', () => {
  const solved = after(['low-1']);

  test('sent twice changes nothing', () => {
    expect(record(solved, 'low-1')).toMatchObject({ kind: 'repeat', newBest: false, progress: solved });
  });

  test('betters no time where the answer alone stops the clock', () => {
    expect(record(solved, 'low-1', { seconds: 0 })).toMatchObject({ newBest: false, progress: solved });
  });

  test('otherwise betters the best time only without hints, and never the rating', () => {
    const again = (more) => recordAttempt({ ...game, hasProofs: false }, solved, attempt('low-1', more));
    expect(again({ seconds: 5, hints: 1 }).solve.bestSeconds).toBe(30);
    const { newBest, solve, progress } = again({ seconds: 5 });
    expect([newBest, solve.bestSeconds, solve.seconds, progress.rating]).toEqual([true, 5, 30, 820]);
    expect(record(NO_PROGRESS, 'low-1', { hints: 1 }).solve.bestSeconds).toBeNull();
  });
});

describe('a later proof', () => {
  const answered = after(['low-1'], { work: 'answer' });

  test('rescores once, as the first solve was rated, whatever came between', () => {
    const veteran = after(['high-1'], {}, { ...answered, rated: 50 });
    const { kind, solve, progress } = record(veteran, 'low-1');
    expect([kind, answered.rating, solve.after, solve.stars]).toEqual(['proof', 808, 820, 3]);
    expect(progress.rating).toBe(veteran.rating + 12);
    expect(record(progress, 'low-1')).toMatchObject({ kind: 'repeat', progress });
  });

  test('never lowers the rating', () => {
    const { solve, progress } = record(answered, 'low-1', { hints: 9 });
    expect([solve.proved, solve.score, progress.rating]).toEqual([true, 0.7, 808]);
  });

  test('refunds no time, hints or tries', () => {
    const costly = after(['low-1'], { work: 'answer', seconds: 120, hints: 1, tries: 1 });
    const { solve, verdict } = record(costly, 'low-1', { seconds: 0 });
    expect(solve).toMatchObject({ ...verdict, hints: 1, seconds: 120, stars: 2, bestSeconds: null });
    expect(solve.score).toBeCloseTo(0.55);
  });
});

describe('what comes next', () => {
  test('skips solved puzzles, going round the end', () => {
    const progress = after(['low-1', 'low-2', 'low-25', 'high-1', 'high-2']);
    expect(nextUnsolved(progress, levelSet(low)).id).toBe('low-3');
    expect(nextUnsolved(progress, levelSet(low), 24).id).toBe('low-3');
    expect(nextUnsolved(progress, levelSet(high))).toBeUndefined();
    expect(tallyOf(progress, low)).toEqual({ solved: 3, proved: 3, total: 25, bestSeconds: 30 });
  });

  test('three strong first solves in a row offer the next level', () => {
    const three = after(['low-1', 'low-2', 'low-3'], { seconds: 120 });
    expect(levelOffered(game, after(['low-1', 'low-2']), low)).toBeUndefined();
    expect(levelOffered(game, three, low)).toBe(high);
    expect(levelOffered(game, after(['low-4'], { work: 'answer' }, three), low)).toBeUndefined();
  });

  test('a complete level offers the next, and the last level none', () => {
    const all = after(
      range(25).map((index) => `low-${index + 1}`),
      { hints: 9 },
    );
    expect(levelOffered(game, all, low)).toBe(high);
    expect(levelOffered(game, after(['high-1', 'high-2']), high)).toBeUndefined();
  });
});
