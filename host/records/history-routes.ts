import { requireGame } from '../../engine/turns/registry.js';
import { route } from '../routing/route.js';
import { recordDetail, recordPage } from './history.js';

export const historyRoutes = [
  route('GET /records', {
    access: 'member',
    summary: "A member's finished turn games, newest first",
    handle({ services, caller, query }) {
      if (query.game !== undefined) requireGame(query.game);
      return recordPage(services, query.member ?? caller.user.id, query);
    },
  }),
  route('GET /records/:id', {
    access: 'member',
    summary: "A finished game of the family's, with all that replays it and none of its chat",
    handle: ({ services, caller, param, query }) =>
      recordDetail(services, query.member ?? caller.user.id, param('id')),
  }),
];
