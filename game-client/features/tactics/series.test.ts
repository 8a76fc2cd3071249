import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../engine/core/random.js';
import { placesOf, suitedAmong, unsolvedAmong } from './series.js';

const places = Object.entries({ low: 600, middle: 1200, high: 1800 }).flatMap(([id, rating]) =>
  placesOf({ id, rating, count: 2, parSeconds: 60 }),
);

test.each([
  [400, [], /^low-/],
  [1250, ['middle-1'], /^middle-2$/],
  [1250, ['middle-1', 'middle-2'], /^low-/],
  [2500, [], /^high-/],
])('a rating of %i, with %j solved, gets %s', (rating, solved, id) => {
  const unsolved = unsolvedAmong({ solves: solved.map((id) => ({ id })) }, places);
  expect(suitedAmong(unsolved, rating, seededRandom(1)).id).toMatch(id);
});
