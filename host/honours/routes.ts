import { route } from '../routing/route.js';
import { readAwards, unannounced } from './awards.js';
import { AWARDS, catchUp } from './catch-up.js';
import { dailyRoutes } from './daily-routes.js';
import { figuresOf } from './figures.js';
import { trendOf } from './trends.js';

export const honourRoutes = [
  route('GET /stats/:game/trend', {
    access: 'member',
    summary: "Each member's latest ratings or scores in a game",
    handle: async ({ services, param }) => ({
      lines: await trendOf(services, param('game')),
    }),
  }),
  route('GET /records/:id/figures', {
    access: 'member',
    summary: 'What a finished game did to ratings, awards and the score between its players',
    handle: ({ services, caller, param }) => figuresOf(services, caller.user.id, param('id')),
  }),
  route('GET /awards', {
    access: 'member',
    summary: 'Every award, and who holds it',
    async handle({ services }) {
      await catchUp(services, ...AWARDS);
      return { awards: await readAwards(services.db.read) };
    },
  }),
  route('GET /awards/new', {
    access: 'member',
    summary: 'The awards that the caller has earned and not yet been told of',
    async handle({ services, caller }) {
      await catchUp(services, ...AWARDS);
      return { awards: await unannounced(services.db.read, caller.user.id) };
    },
  }),
  route('POST /awards/seen', {
    access: 'member',
    summary: 'Note that the caller has been told of these awards',
    async handle({ services: { db }, caller, body }) {
      const member_id = caller.user.id;
      await db.write((trx) =>
        trx('awards').where({ member_id }).whereIn('award', body.ids).update({ announced: true }),
      );
      return { awards: await unannounced(db.read, member_id) };
    },
  }),
  ...dailyRoutes,
];
