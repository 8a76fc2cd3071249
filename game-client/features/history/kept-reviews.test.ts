import { beforeEach, expect, test } from '@jest/globals';
import { range } from '../../../engine/core/lists.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { gomoku } from '../../../engine/turns/gomoku/index.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { fakeStorage, loadPage } from '../../platform/testing/page.js';

let kept, storage;

const stone = (index) => ({ x: index % 10, y: Math.floor(index / 10) });
const game = (index) =>
  restoreMatch(gomoku, { options: optionsFrom(gomoku), seed: 0, moves: [stone(index)] });
const reviewWith = (line) => ({
  chances: [0.5, 0.3],
  slips: [{ ply: 0, by: 0, loss: 0.2, turning: true, better: line[0], line, refutation: line }],
  accuracy: [25, null],
  done: 1,
});
const review = reviewWith([stone(77)]);

beforeEach(async () => {
  storage = fakeStorage();
  loadPage(storage);
  (await import('../../platform/session/session.js')).session.value = { user: { id: 'vera' } };
  kept = await import('./kept-reviews.js');
});

test('the review that has gone longest unread makes room', () => {
  for (const index of [...range(kept.MOST_REVIEWS), 0, 99]) kept.keepReview(game(index), review);
  expect([0, 1, 2, 99, 98].map((index) => kept.keptReview(game(index)))).toEqual([
    review,
    null,
    review,
    review,
    null,
  ]);
});

test('long reviews stay within their room, and one that is too long pushes none out', () => {
  const long = reviewWith(Array(4000).fill(stone(77)));
  for (const index of range(5)) kept.keepReview(game(index), long);
  kept.keepReview(game(5), reviewWith(Array(20_000).fill(stone(77))));
  expect(range(6).filter((index) => kept.keptReview(game(index)))).toEqual([3, 4]);
  expect(Object.values(storage).join('').length).toBeLessThanOrEqual(kept.MOST_CHARACTERS);
});

test.each([{ chances: [0.5] }, { slips: [{ ply: 0, line: [{}], refutation: [] }] }, { done: 0.5 }])(
  'a review that is damaged, as by %j, counts as none',
  (damage) => {
    kept.keepReview(game(0), { ...review, ...damage });
    expect(kept.keptReview(game(0))).toBeNull();
  },
);
