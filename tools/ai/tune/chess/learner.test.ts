import { expect, test } from '@jest/globals';
import { range, sum } from '../../../../engine/core/lists.js';
import { seededRandom } from '../../../../engine/core/random.js';
import { legalMovesOf } from '../../../../engine/turns/chess/generate.js';
import { Memory } from '../../../../engine/turns/chess/master/memory.js';
import { WEIGHTS } from '../../../../engine/turns/chess/master/weights.js';
import { expectedScore } from '../fit.js';
import { train } from '../train.js';
import { Learner } from './learner.js';
import { Lessons, SCALE } from './lessons.js';
import { openingBoard, playItself } from './self-play.js';

test('a fit learns from self-play, and the engine plays by what it learned', () => {
  const memory = new Memory(WEIGHTS, 10);
  const opening = { moves: [legalMovesOf(openingBoard())[0]], scores: [300], result: 1 };
  const lessons = new Lessons([opening, ...range(3).map((seed) => playItself([memory, memory], seed, 30))]);
  const places = range(lessons.size);
  const learner = new Learner(WEIGHTS, lessons);
  const missAt = (lesson) => expectedScore(learner.leadOf(lesson), SCALE) - lesson.target;
  const error = () => sum(places.map((place) => missAt(lessons.at(place)) ** 2));
  const before = error();
  train(learner, places, Math.ceil(30_000 / places.length), seededRandom(1));
  expect(error()).toBeLessThan(0.7 * before);

  const found = new Memory(learner.weights(), 0).evaluate(openingBoard(), 0);
  expect(found).toBeGreaterThan(memory.evaluate(openingBoard(), 0));
  expect(Math.abs(found - learner.leadOf(lessons.at(0)))).toBeLessThan(15);
});
