import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../../../../engine/core/lists.js';
import type { Mode } from '../../../../host/testing/family.js';
import {
  growth,
  median,
  MOST_GROWTH,
  progressOf,
  type Bench,
  type Figure,
  type Measure,
} from '../measure.js';
import { PAGES, requestsIn, WHOLE_HISTORY, type Asked } from '../past/requests.js';
import { Subject } from '../past/subject.js';

const WARM_UP = 2;
const ROUNDS = 7;
/** A request whose figure comes near the limit gets so many rounds more, and all of its samples count. */
const FURTHER_ROUNDS = 16;
const NEAR = 0.8 * MOST_GROWTH;
/** Behind the gateway the same member asks throughout, and may hand in ten runs of a race in a minute. */
const LEAST_ROUND_MS = { gateway: 6500, household: 0 };
const WORST_SHOWN = 10;

interface Costs {
  usual: number[];
  tenfold: number[];
}

const ratioOf = ({ usual, tenfold }: Costs): number => median(tenfold) / median(usual);

/** Two families, alike but for how much they have played, are asked by turns. Each round changes what the next reads. */
async function costsIn(bench: Bench, mode: Mode): Promise<[string, Costs][]> {
  const progress = progressOf(bench, `history, ${mode} mode`, WARM_UP + ROUNDS + FURTHER_ROUNDS);
  const hosts = {
    usual: await Subject.start(bench, mode, 0.1),
    tenfold: await Subject.start(bench, mode, 1),
  };
  let open = requestsIn(mode).map((asked): [Asked, Costs] => [asked, { usual: [], tenfold: [] }]);
  const all = open;
  for (const round of range(WARM_UP + ROUNDS + FURTHER_ROUNDS)) {
    if (round === WARM_UP + ROUNDS) open = all.filter(([, costs]) => ratioOf(costs) > NEAR);
    const paced = sleep(open.some(([{ name }]) => name.includes('/rooms/')) ? LEAST_ROUND_MS[mode] : 0);
    for (const [asked, costs] of open) {
      const sends = { usual: await hosts.usual.prepare(asked), tenfold: await hosts.tenfold.prepare(asked) };
      for (const host of round % 2 ? (['usual', 'tenfold'] as const) : (['tenfold', 'usual'] as const)) {
        const cpuMs = await sends[host]();
        if (round >= WARM_UP) costs[host].push(cpuMs);
      }
    }
    await paced;
    progress.step();
  }
  for (const host of Object.values(hosts)) await host.stop();
  return all.map(([{ name }, costs]) => [name, costs]);
}

function pageFigure(costs: ReadonlyMap<string, Costs>, page: string, calls: readonly string[]): Figure {
  const costOf = (host: keyof Costs) =>
    calls.map((name) => {
      const samples = costs.get(name)?.[host];
      if (!samples) throw new Error(`${page} asks ${name}, which is not measured.`);
      return median(samples);
    });
  return growth(page, [sum(costOf('usual'))], [sum(costOf('tenfold'))]);
}

/** The host's CPU time for each page and route, with ten times a usual family's history against the usual. */
export const history: Measure = async (bench) => {
  const costs = new Map([...(await costsIn(bench, 'gateway')), ...(await costsIn(bench, 'household'))]);
  const ranked = [...costs].sort(([, one], [, other]) => ratioOf(other) - ratioOf(one));
  const shown = ranked.filter(([, each], place) => place < WORST_SHOWN || ratioOf(each) > MOST_GROWTH);
  return [
    ...Object.entries(PAGES).map(([page, calls]) => pageFigure(costs, page, calls)),
    ...shown.map(([name, { usual, tenfold }]) => growth(name, usual, tenfold)),
    { what: `The other ${ranked.length - shown.length} requests`, found: 'less than any of those' },
    {
      what: 'Backups and restores, which copy it all',
      found: `${WHOLE_HISTORY.length} routes, not measured`,
    },
  ];
};
