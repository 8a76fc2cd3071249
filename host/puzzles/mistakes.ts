import type { Knex } from 'knex';
import { NO_MISTAKES, parseMistake, withNews, type MistakeList } from '../../engine/puzzles/mistakes.js';
import { hasPart } from '../../engine/turns/games.js';
import { requireGame } from '../../engine/turns/registry.js';
import { fromJson } from '../db/json.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { KIB, route, type Route } from '../routing/route.js';
import type { Solver } from './progress.js';

/** A review sends one, and so does each solve. */
export const MISTAKE_WRITES_A_MINUTE = 120;

function reviewedGame(id: string): string {
  if (!hasPart(id, 'judge')) throw new Refusal(404, 'unknown-game', 'There is no such game with a Review.');
  return id;
}

async function readMistakes(db: Knex, owner: Solver): Promise<MistakeList> {
  const row = await db('mistakes').where(owner).first<{ list: string } | undefined>('list');
  return row ? fromJson<MistakeList>(row.list) : NO_MISTAKES;
}

export const forgetMistakes = (db: Knex, members: readonly string[]): Promise<unknown> =>
  db('mistakes').whereIn('member_id', members).delete();

export const mistakeRoutes = (writes = new RateLimit(MISTAKE_WRITES_A_MINUTE)): Route[] => [
  route('GET /mistakes/:game', {
    access: 'member',
    summary: 'The mistakes from the caller’s reviewed games that are still to solve',
    handle: ({ services, caller, param }) =>
      readMistakes(services.db.read, { member_id: caller.user.id, game: reviewedGame(param('game')) }),
  }),
  route('POST /mistakes/:game', {
    access: 'member',
    summary: 'Add mistakes from a review, or mark them solved',
    bodyLimit: 128 * KIB,
    checkPath: (param) => reviewedGame(param('game')),
    async handle({ services, caller, param, body }) {
      await writes.take(caller.user.id);
      const game = requireGame(param('game'));
      const owner = { member_id: caller.user.id, game: game.id };
      const found = body.found.map((mistake) => parseMistake(game, mistake));
      return services.db.write(async (trx) => {
        const list = withNews(await readMistakes(trx, owner), { found, solved: body.solved });
        await trx('mistakes')
          .insert({ ...owner, list: JSON.stringify(list) })
          .onConflict(['member_id', 'game'])
          .merge();
        return list;
      });
    },
  }),
];
