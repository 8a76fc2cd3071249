import { describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { pick, seededRandom } from '../../core/random.js';
import { squareNamed } from '../checkers/squares.js';
import { loadPart } from '../games.js';
import { gamesWith } from '../registry.js';
import { MOST_STARS } from './lesson.js';
import { LessonRunner } from './runner.js';
import { everyLesson } from './variants.js';

const TRIES = 200;
const GUIDED_TRIES = 20;

const courses = await Promise.all(
  gamesWith('lessons').map(async (game) => ({
    id: game.id,
    game,
    course: await loadPart(game.id, 'lessons'),
  })),
);

function endOfRandomPlay(runner, seed) {
  const random = seededRandom(seed);
  let attempt = runner.begin();
  for (;;) {
    const stage = runner.stageOf(attempt);
    if (stage === 'won' || stage === 'missed') return stage;
    if (stage === 'reply') attempt = runner.reply(attempt, seed);
    else {
      const legal = runner.legalMoves(attempt);
      const move = legal.length
        ? pick(random, legal)
        : runner.rules.randomMove(runner.viewOf(attempt), random);
      attempt = runner.play(attempt, move);
    }
  }
}

test.each([
  ['english', 'crown', 'd6-c7 c7-b8'],
  ['russian', 'crown-in-passing', 'b6-d8-g5'],
])('in %s checkers, whoever does what the line of %s says has won, off the stars too', (rules, id, line) => {
  const { game, course } = courses.find((each) => each.id === 'checkers');
  const lesson = course.lessonsFor({ rules }).find((each) => each.id === id);
  const runner = new LessonRunner(game, course, lesson);
  const moves = line.split(' ').map((move) => ({ path: move.split('-').map(squareNamed) }));
  expect(runner.stageOf(runner.playOut(moves))).toBe('won');
});

describe.each(courses)('$id', ({ game, course }) => {
  const lessons = everyLesson(game, course);

  test('has lessons whose ids are plain, and differ', () => {
    const names = lessons.map(({ choice, lesson }) => `${choice}/${lesson.id}`);
    expect(new Set(names).size).toBe(names.length);
    expect(lessons.filter(({ lesson }) => !/^[a-z0-9-]{1,40}$/.test(lesson.id))).toEqual([]);
  });

  test.each(lessons)(
    '$lesson.id $choice is open at first, won by its demonstration, and can be missed unless it is guided',
    ({ lesson }) => {
      const runner = new LessonRunner(game, course, lesson);
      expect(runner.stageOf(runner.playOut([]))).toBe('learner');

      const shown = runner.playOut(lesson.demonstration);
      expect(runner.stageOf(shown)).toBe('won');
      expect(shown.moves).toHaveLength(lesson.demonstration.length);
      expect(shown.starsLeft).toEqual([]);
      expect(runner.starsFor(shown)).toBe(MOST_STARS);

      const canBeMissed = lesson.counterexample
        ? runner.stageOf(runner.playOut(lesson.counterexample)) === 'missed'
        : range(lesson.guided ? GUIDED_TRIES : TRIES).some(
            (seed) => endOfRandomPlay(runner, seed) === 'missed',
          );
      expect(canBeMissed).toBe(!lesson.guided);
    },
  );
});
