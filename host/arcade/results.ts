import { MAX_LOG_ENTRIES } from '../../engine/arcade/contract.js';
import { asList } from '../../engine/core/parse.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services/services.js';
import { storeOnce } from '../services/store-once.js';
import { iso } from '../support/time.js';
import type { ArcadeReceipt, ArcadeReport } from '../wire/index.js';
import { addRun, runByKey, runsOnSeed } from './runs.js';

/**
 * Replays a run and stores it, unless the host has it already, under this key or another. In a race, runs are alike
 * because they share a seed, so none is taken for a copy of another person's.
 */
export function takeRun(
  services: Services,
  caller: Caller,
  { key, finishedAt, ...sent }: ArcadeReport,
  { isRace = false } = {},
): Promise<ArcadeReceipt> {
  const { clock, db, events, workers } = services;
  const memberId = caller.user.id;
  // Before it would wait for a worker.
  asList(sent.log, 'The log', 0, MAX_LOG_ENTRIES);
  return storeOnce(services, {
    lock: `run ${sent.seed}`,
    async find(reader): Promise<ArcadeReceipt | undefined> {
      const known = await runByKey(reader, memberId, key);
      return known && { recorded: false, ...known };
    },
    async check() {
      const earlier = await runsOnSeed(db.read, sent);
      const { repeats, ...run } = await workers.run('checkSentRun', { ...sent, earlier });
      const repeated = earlier.filter((_, index) => repeats[index]);
      const own = repeated.find((other) => other.memberId === memberId);
      if (repeated.length > 0 && !own && !isRace)
        throw new Refusal(400, 'copied-run', 'This run is on the board already, under another name.');
      return { run, earlierKey: own?.key };
    },
    async store(trx, { run, earlierKey }) {
      const earlier = earlierKey && (await runByKey(trx, memberId, earlierKey));
      if (earlier) return { recorded: false, ...earlier };
      await addRun(trx, { ...run, memberId, key, finishedAt: iso(clock.dateOf(finishedAt)) });
      const detail = `${run.game} ${run.variant}: ${run.score}`;
      await events.add(trx, { event: 'arcade.score', origin: caller, detail });
      const stored = await runByKey(trx, memberId, key);
      if (!stored) throw new Error('A run was gone as soon as it was stored.');
      return { recorded: true, ...stored };
    },
  });
}
