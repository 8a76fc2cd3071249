import { findPuzzleGame } from '../../engine/puzzles/registry.js';
import { requireGame } from '../../engine/turns/registry.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from '../http/refusal.js';
import { KIB, route, type Route } from '../routing/route.js';
import { iso } from '../support/time.js';
import { clientKey } from '../wire/fields.js';
import { findSave, listSaves, shelve } from './store.js';

/** A page in play sends 30 at most. */
export const SAVES_A_MINUTE = 240;

const noSuchSave = () => new Refusal(404, 'no-such-save', 'There is no such save on your shelf.');

export const shelfRoutes = (writes = new RateLimit(SAVES_A_MINUTE)): Route[] => [
  route('GET /saves', {
    access: 'member',
    summary: 'The caller’s unfinished games and puzzles',
    handle: async ({ services, caller: { user } }) => ({
      member: user.id,
      saves: await listSaves(services.db.read, user.id),
    }),
  }),
  route('GET /saves/:id', {
    access: 'member',
    summary: 'One of the caller’s unfinished games or puzzles',
    async handle({ services, caller, param }) {
      const save = await findSave(services.db.read, caller.user.id, param('id'));
      if (!save || save.text === null) throw noSuchSave();
      return save;
    },
  }),
  route('POST /saves/:id', {
    access: 'member',
    summary: 'Keep, go on with or close a save',
    bodyLimit: 512 * KIB,
    checkPath(param) {
      if (!clientKey.safeParse(param('id')).success) throw noSuchSave();
    },
    async handle({ services, caller: { user }, body: { member, ...save }, param }) {
      await writes.take(user.id);
      if (member !== user.id) throw new Refusal(403, 'not-your-save', 'This save is another member’s.');
      if (!findPuzzleGame(save.game)) requireGame(save.game);
      const playedAt = iso(services.clock.dateOf(save.playedAt));
      return shelve(services, user.id, { ...save, id: param('id'), playedAt });
    },
  }),
];
