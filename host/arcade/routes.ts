import { z } from 'zod';
import { MAX_LOG_ENTRIES } from '../../engine/arcade/contract.js';
import { asList } from '../../engine/core/parse.js';
import { notFound } from '../http/refusal.js';
import { KIB, route } from '../routing/route.js';
import { clientKey } from '../support/text.js';
import { iso } from '../support/time.js';
import type { ArcadeReceipt } from '../wire/index.js';
import { addRun, runByKey, watchableRun } from './runs.js';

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
    handle({
      services: { clock, db, events, locks, workers },
      caller,
      body: { key, finishedAt, ...sent },
      ctx,
    }) {
      const memberId = caller.user.id;
      // Before it would wait for a worker.
      asList(sent.log, 'The log', 0, MAX_LOG_ENTRIES);
      // A resend waits for the first sending, and is not replayed again.
      return locks.hold(`arcade ${key} ${memberId}`, async (): Promise<ArcadeReceipt> => {
        const known = await runByKey(db.read, memberId, key);
        if (known) return { recorded: false, ...known };
        const run = await workers.run('checkRun', sent);
        // All in one write, since a restore may come between any two.
        const receipt = await db.write(async (trx) => {
          const restored = await runByKey(trx, memberId, key);
          if (restored) return { recorded: false, ...restored };
          await addRun(trx, { ...run, memberId, key, finishedAt: iso(clock.dateOf(finishedAt)) });
          const detail = `${run.game} ${run.variant}: ${run.score}`;
          await events.add(trx, { event: 'arcade.score', origin: caller, detail });
          const stored = await runByKey(trx, memberId, key);
          if (!stored) throw new Error('A run was gone as soon as it was stored.');
          return { recorded: true, ...stored };
        });
        if (receipt.recorded) ctx.status = 201;
        return receipt;
      });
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
