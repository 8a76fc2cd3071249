// Kills a host over and over, and checks each time that nothing it acknowledged is lost.
import { parseArgs } from 'node:util';
import { range } from '../../engine/core/lists.js';
import { seededRandom, shuffled } from '../../engine/core/random.js';
import { startProgress } from '../arena/progress.js';
import { MOMENTS, Trial, type Moment, type Spans } from './trial.js';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
if (!Number.isInteger(kills) || kills < 1 || !Number.isInteger(seed)) {
  console.error('Usage: npm run kills -- [--kills 200] [--seed 1]');
  process.exit(2);
}

/** How many of the twenty kills that one database lives through fall at each moment. */
const SHARES: Readonly<Record<Moment, number>> = {
  play: 9,
  backup: 2,
  'daily backup': 1,
  restore: 4,
  migration: 2,
  import: 2,
};

const random = seededRandom(seed);
const spans: Spans = new Map();
const done: { moment: Moment; cutShort: boolean }[] = [];
const answered = new Map<string, number>();
const progress = startProgress('kills', kills);

let stopped = false;
process.on('SIGTERM', () => (stopped = true));

while (done.length < kills && !stopped) {
  const trial = new Trial(random, spans);
  // Play comes first, so that the others have something to lose.
  const [, ...rest] = MOMENTS.flatMap((moment) => range(SHARES[moment]).map(() => moment));
  try {
    for (const moment of ['play' as const, ...shuffled(random, rest)].slice(0, kills - done.length)) {
      const cutShort = await trial.kill(moment).catch((cause: unknown) => {
        throw new Error(`Kill ${done.length + 1}, during ${moment}, went wrong.`, { cause });
      });
      done.push({ moment, cutShort });
      progress.step();
      if (stopped) break;
    }
  } finally {
    await trial.end();
  }
  for (const [kind, count] of Object.entries(trial.load.counts))
    answered.set(kind, (answered.get(kind) ?? 0) + count);
}
progress.stop();

for (const moment of MOMENTS) {
  const own = done.filter((kill) => kill.moment === moment);
  console.log(
    `${moment}: ${own.length} kills, of which ${own.filter(({ cutShort }) => cutShort).length} cut it short`,
  );
}
const counts = [...answered].map(([kind, count]) => `${count} ${kind}s`).join(', ');
console.log(`${done.length} kills. Acknowledged, and each found exactly once: ${counts}.`);
