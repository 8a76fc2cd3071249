import { expect, test } from '@jest/globals';
import { range, sum } from '../../../../engine/core/lists.js';
import { seededRandom } from '../../../../engine/core/random.js';
import { Evaluator } from '../../../../engine/turns/chess/master/evaluator.js';
import { Memory } from '../../../../engine/turns/chess/master/memory.js';
import { WEIGHTS } from '../../../../engine/turns/chess/master/weights.js';
import { expectedScore } from '../fit.js';
import { Learner } from './learner.js';
import { lessonsOf, SCALE } from './lessons.js';
import { boardAfter, openingBoard, playItself } from './self-play.js';
import { train } from '../train.js';

test('a fit learns from self-play, and the engine plays by what it learned', () => {
  const memory = new Memory(WEIGHTS, 10);
  const games = range(3).map((seed) => playItself([memory, memory], seed, 30));
  const lessons = games.flatMap((game) => lessonsOf(game, memory.evaluator));
  const random = seededRandom(1);
  const learner = new Learner(WEIGHTS.terms, lessons, random);
  const error = () =>
    sum(lessons.map((lesson) => (expectedScore(learner.leadOf(lesson), 1) - lesson.target) ** 2));
  const before = error();
  train(learner, lessons, Math.ceil(30_000 / lessons.length), random);
  expect(error()).toBeLessThan(0.7 * before);

  const engine = new Evaluator(learner.weights());
  const board = games[0].moves.slice(0, 20).reduce(boardAfter, openingBoard());
  const forWhite = SCALE * learner.leadOf(engine.featuresOf(board));
  expect(Math.abs(engine.evaluate(board) - forWhite)).toBeLessThan(15 + 0.05 * Math.abs(forWhite));
});
