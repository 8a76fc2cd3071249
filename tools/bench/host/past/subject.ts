import { join } from 'node:path';
import { range } from '../../../../engine/core/lists.js';
import { seededRandom } from '../../../../engine/core/random.js';
import type { Transaction } from '../../../../host/db/database.js';
import { openDatabase } from '../../../../host/db/open.js';
import { Family, settingsFor, type Mode } from '../../../../host/testing/family.js';
import { until } from '../../../../host/testing/patience.js';
import { urlOf } from '../../../../host/testing/samples.js';
import type { Me } from '../../../../host/wire/index.js';
import { Caller, textOf } from '../caller.js';
import type { Bench } from '../measure.js';
import { startBuilt } from '../ours.js';
import type { Server } from '../server.js';
import { writeGuestLinks, writePast } from './past.js';
import type { Asked } from './requests.js';

/** With the member, the onlooker, the admin and the child, they make a family of eight. */
const COUSINS = range(4).map((index) => `cousin-${index}`);

async function pastOf(family: Family, share: number): Promise<(trx: Transaction) => Promise<void>> {
  if (family.mode === 'household') return (trx) => writeGuestLinks(trx, family.ids.onlooker, share);
  const child = (await family.ask<Me>('child', 'GET', '/me')).user.id;
  return (trx) => writePast(trx, [...Object.values(family.ids), child, ...COUSINS], child, share);
}

/** A host with a past, and the family whose past it is. */
export class Subject {
  private readonly random = seededRandom(1);
  private sent = 0;

  private constructor(
    private readonly family: Family,
    private readonly server: Server,
    private readonly caller: Caller,
  ) {}

  /** Behind the gateway first. The household then takes that database over. */
  static async start(bench: Bench, mode: Mode, share: number): Promise<Subject> {
    const file = join(bench.folder, `past-${share}.sqlite`);
    const env = { ...settingsFor(mode), ...(mode === 'household' && { AUTH: mode }) };
    const first = await startBuilt(bench, env, file);
    if (mode === 'household')
      await until(() => Promise.resolve(/\/games\/setup\/\S+\n/.test(first.printed())));
    const family = await Family.gather(`http://127.0.0.1:${first.port}`, mode, first.printed());
    const write = await pastOf(family, share);
    await first.stop();
    const db = await openDatabase(file);
    await db.write(write).finally(() => db.close());
    const server = await startBuilt(bench, { ...env, PORT: String(first.port) }, file);
    // The host works out the tallies and ratings itself, when first asked.
    await family.ask('member', 'GET', '/stats');
    return new Subject(family, server, new Caller(bench, server.port));
  }

  /** Prepares the request. What it gives sends it, and says how many milliseconds of CPU the host spent. */
  async prepare({ name, route, sampler }: Asked): Promise<() => Promise<number>> {
    const { family, server, caller } = this;
    const sample = await sampler(family, this.random);
    const by = sample.by ?? (route.access === 'admin' ? 'admin' : 'member');
    const headers = {
      ...family.headersOf(by),
      'X-Forwarded-For': `2001:db8::1:${(++this.sent).toString(16)}`,
    };
    return async () => {
      const before = await server.usage();
      const answer = await caller.send(
        route.method,
        urlOf(route.path, sample),
        JSON.stringify(sample.body),
        headers,
      );
      const text = name === 'GET /stream' ? void answer.destroy() : await textOf(answer);
      const after = await server.usage();
      // A link to set up a household is gone once there is one.
      if (![200, 201, 410].includes(answer.statusCode ?? 0) && !sample.refused)
        throw new Error(`${name} answered ${answer.statusCode}: ${text}`);
      if (sample.signsOut) await family.readmit(by);
      return after.cpuMs - before.cpuMs;
    };
  }

  stop(): Promise<void> {
    return this.server.stop();
  }
}
