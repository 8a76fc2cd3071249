import type { Knex } from 'knex';
import { hasPart, loadPart } from '../../engine/turns/games.js';
import { everyLesson } from '../../engine/turns/lessons/variants.js';
import { requireGame } from '../../engine/turns/registry.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { route, type Route } from '../routing/route.js';
import type { LessonProgress } from '../wire/index.js';

/** A device that was offline sends all its lessons at once. */
export const LESSON_WRITES_A_MINUTE = 240;

interface Learner {
  readonly member_id: string;
  readonly game: string;
}

function taughtGame(id: string): string {
  if (!hasPart(id, 'lessons')) throw new Refusal(404, 'unknown-game', 'There is no such game with lessons.');
  return id;
}

const lessonIds = new Map<string, ReadonlySet<string>>();

/** A course is read when it is first wanted, and not at every start. */
async function hasLesson(game: string, id: string): Promise<boolean> {
  if (!lessonIds.has(game)) {
    const lessons = everyLesson(requireGame(game), await loadPart(game, 'lessons'));
    lessonIds.set(game, new Set(lessons.map(({ lesson }) => lesson.id)));
  }
  return lessonIds.get(game)?.has(id) === true;
}

async function progressOf(db: Knex, learner: Learner): Promise<LessonProgress> {
  const rows = await db('lesson_stars')
    .where(learner)
    .select<{ lesson: string; stars: number }[]>('lesson', 'stars');
  return { stars: Object.fromEntries(rows.map(({ lesson, stars }) => [lesson, stars])) };
}

export const lessonRoutes = (writes = new RateLimit(LESSON_WRITES_A_MINUTE)): Route[] => [
  route('GET /lessons/:game', {
    access: 'member',
    summary: 'The stars that the caller has won in a game’s lessons',
    handle: ({ services, caller, param }) =>
      progressOf(services.db.read, { member_id: caller.user.id, game: taughtGame(param('game')) }),
  }),
  route('POST /lessons/:game', {
    access: 'member',
    summary: 'Report the stars won at a lesson; the best result stands',
    checkPath: (param) => taughtGame(param('game')),
    async handle({ services, caller, param, body: { lesson, stars } }) {
      await writes.take(caller.user.id);
      const learner = { member_id: caller.user.id, game: param('game') };
      if (!(await hasLesson(learner.game, lesson)))
        throw new Refusal(404, 'no-such-lesson', 'That game has no such lesson.');
      return services.db.write(async (trx) => {
        await trx('lesson_stars')
          .insert({ ...learner, lesson, stars })
          .onConflict(['member_id', 'game', 'lesson'])
          .merge({ stars: trx.raw('MAX(stars, excluded.stars)') });
        return progressOf(trx, learner);
      });
    },
  }),
];
