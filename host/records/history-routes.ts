import { requireGame } from '../../engine/turns/registry.js';
import { route } from '../routing/route.js';
import { recordDetail, recordPage } from './history.js';

export const historyRoutes = [
  route('GET /records', {
    access: 'member',
    summary: "The caller's finished turn games, newest first",
    handle({ services, caller, query }) {
      if (query.game !== undefined) requireGame(query.game);
      return recordPage(services, caller.user.id, query);
    },
  }),
  route('GET /records/:id', {
    access: 'member',
    summary: "One of the caller's finished games, with all that replays it",
    handle: ({ services, caller, param }) => recordDetail(services, caller.user.id, param('id')),
  }),
];
