import { join } from 'node:path';
import { range } from '../../../../engine/core/lists.js';
import { median, ms, progressOf, times, whole, type Figure, type Measure } from '../measure.js';
import { foundHousehold, startBehindGateway, startHousehold } from '../ours.js';
import { PEER } from '../peer-package.js';
import { startPeer } from '../peer.js';
import { race, type Referee } from '../table.js';

const MATCHES = 50;
const MOVES_EACH = 100;
const ROUNDS = 3;
const LEAD = 2;

/** A referee and its timed rounds. */
class Runner {
  private readonly rates: number[] = [];
  private readonly costs: number[] = [];

  constructor(
    readonly name: string,
    private readonly referee: Referee,
  ) {}

  get rate(): number {
    return median(this.rates);
  }

  async round(counts: boolean): Promise<void> {
    const { server } = this.referee;
    const tables = await this.referee.openTables(MATCHES);
    const [before, start] = [await server.usage(), performance.now()];
    await race(tables, MOVES_EACH).catch((cause: unknown) => {
      throw new Error(`A round of ${this.name} failed.`, { cause });
    });
    const [seconds, after] = [(performance.now() - start) / 1000, await server.usage()];
    if (!counts) return;
    this.rates.push((MATCHES * MOVES_EACH) / seconds);
    this.costs.push((after.cpuMs - before.cpuMs) / (MATCHES * MOVES_EACH));
  }

  figure(): Figure {
    const spread = `${whole(Math.min(...this.rates))} to ${whole(Math.max(...this.rates))}`;
    return {
      what: `Moves a second: ${this.name}`,
      found: `${whole(this.rate)} (${spread}); ${ms(median(this.costs))} of CPU a move`,
    };
  }
}

/** 50 matches move as fast as they can. The referees take turns, after a round each to warm up. */
export const moves: Measure = async (bench) => {
  const file = join(bench.folder, 'household.sqlite');
  const members = await foundHousehold(file, 2 * MATCHES);
  const gateway = new Runner('ours behind the gateway', await startBehindGateway(bench, 2 * MATCHES));
  const household = new Runner('ours for a household', await startHousehold(bench, file, members));
  const onFile = new Runner(`${PEER}, file store`, await startPeer(bench, 'file'));
  const inMemory = new Runner(`${PEER}, in memory`, await startPeer(bench, 'memory'));
  const runners = [gateway, household, onFile, inMemory];

  const progress = progressOf(bench, 'moves', (ROUNDS + 1) * runners.length);
  for (const round of range(ROUNDS + 1)) {
    for (const runner of runners) {
      await runner.round(round > 0);
      progress.step(() => runner.name);
    }
  }
  const ours = Math.min(gateway.rate, household.rate);
  return [
    ...runners.map((runner) => runner.figure()),
    {
      what: 'Our slower figure against its file store',
      found: times(ours / onFile.rate),
      target: { text: `at least ${LEAD}×`, met: ours >= LEAD * onFile.rate },
    },
    { what: 'Our slower figure against it in memory', found: times(ours / inMemory.rate) },
  ];
};
