import { z } from 'zod';
import { notFound } from '../http/refusal.js';
import { KIB, route } from '../routing/route.js';
import { clientKey } from '../support/text.js';
import { takeRun } from './results.js';
import { watchableRun } from './runs.js';

export const arcadeRoutes = [
  route({
    method: 'POST',
    path: '/arcade/scores',
    access: 'member',
    summary: 'Keep an arcade run, with the score that it replays to',
    // A worker reads the log, entry by entry. A `score` is dropped here, like any unknown field.
    body: z.object({
      key: clientKey,
      game: z.string(),
      variant: z.string(),
      seed: z.number(),
      log: z.array(z.unknown()),
      finishedAt: z.iso.datetime({ offset: true }).optional(),
    }),
    bodyLimit: 512 * KIB,
    async handle({ services, caller, body, ctx }) {
      const receipt = await takeRun(services, caller, body);
      if (receipt.recorded) ctx.status = 201;
      return receipt;
    },
  }),
  route({
    method: 'GET',
    path: '/arcade/runs/:id',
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
