import { expect, test } from '@jest/globals';
import { ratingAfter, NEWCOMER } from './rating.js';

const changes = (ratings, teams, ranks) => {
  const table = ratings.map((rating, seat) => ({ rating, team: teams[seat], rank: ranks[seat] }));
  return ratings.map((rating, seat) => ratingAfter({ ...NEWCOMER, rating }, table, seat).rating - rating);
};

test.each([
  ['two seats move by plain Elo', [1000, 1200], [0, 1], [1, 2], [30, -30]],
  ['a draw favours the weaker', [1000, 1200], [0, 1], [1, 1], [10, -10]],
  ['three share K between their two pairings', [1000, 1000, 1000], [0, 1, 2], [3, 1, 2], [-20, 20, 0]],
  ['a tie is half a win', [1000, 1000, 1000], [0, 1, 2], [1, 1, 2], [10, 10, -20]],
  ['pairs count as their means', [800, 1100, 1200, 1300], [0, 1, 0, 1], [1, 2, 1, 2], [30, -30, 30, -30]],
  [
    'a leaver loses though the partner wins',
    [1000, 1000, 1000, 1000],
    [0, 1, 0, 1],
    [3, 2, 1, 2],
    [-20, -20, 20, -20],
  ],
])('%s', (_, ratings, teams, ranks, expected) => {
  expect(changes(ratings, teams, ranks)).toEqual(expected);
});

test('a win against the Beginner leaves a streak as it is, and a loss ends it', () => {
  const streakAfter = (rank, isBeginner) =>
    ratingAfter(
      { ...NEWCOMER, streak: 2 },
      [
        { rating: 1000, team: 0, rank },
        { rating: 200, team: 1, rank: 3 - rank, isBeginner },
      ],
      0,
    ).streak;
  expect([streakAfter(1, false), streakAfter(1, true), streakAfter(2, true)]).toEqual([3, 2, 0]);
});
