import { notFound } from '../http/refusal.js';
import { KIB, route } from '../routing/route.js';
import { takeRun } from './results.js';
import { watchableRun } from './runs.js';

export const arcadeRoutes = [
  route('POST /arcade/scores', {
    access: 'member',
    summary: 'Keep an arcade run, with the score that it replays to',
    bodyLimit: 512 * KIB,
    async handle({ services, caller, body, ctx }) {
      const receipt = await takeRun(services, caller, body);
      if (receipt.recorded) ctx.status = 201;
      return receipt;
    },
  }),
  route('GET /arcade/runs/:id', {
    access: 'member',
    summary: 'A stored arcade run, to watch',
    async handle({ services, param }) {
      const run = /^\d{1,15}$/.test(param('id'))
        ? await watchableRun(services.db, Number(param('id')))
        : undefined;
      if (!run) throw notFound();
      return run;
    },
  }),
];
