// Kills a host over and over, and checks each time that nothing it acknowledged is lost.
import { range } from '../../../engine/core/lists.js';
import { seededRandom, shuffled } from '../../../engine/core/random.js';
import { startProgress } from '../../setup/command/progress.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { MOMENTS, Trial, type Moment, type Spans } from './trial.js';

const line = commandLine('Usage: npm run verify -- kills [--kills 200] [--seed 1]');
const { values } = line.parse({ options: { kills: valued('200'), seed: valued('1') } });
const [kills, seed] = [line.whole(values.kills, '--kills', 1, 100_000), line.seed(values.seed)];

/** The kills that one database lives through. Imports come first, while the original could hold all that it has. */
const OPENING: readonly Moment[] = ['play', 'import', 'import'];
const SHARES = { play: 7, backup: 2, 'daily backup': 1, restore: 3, migration: 4 } as const;
const LATER = MOMENTS.flatMap((moment) =>
  moment === 'import' ? [] : range(SHARES[moment]).map(() => moment),
);

/** Of all kills, so many must fall inside the migration. A short run is not judged. */
const INSIDE_MIGRATION = { share: 0.1, from: 100 };
const ENOUGH_TRIES = 10;

ensureBuilt();
const random = seededRandom(seed);
const spans: Spans = new Map();
const done: { moment: Moment; cutShort: boolean }[] = [];
const answered = new Map<string, number>();
const progress = startProgress('kills', kills);

let stopped = false;
process.on('SIGTERM', () => (stopped = true));

while (done.length < kills && !stopped) {
  const trial = new Trial(random, spans);
  const moments = [...OPENING, ...shuffled(random, LATER)].slice(0, kills - done.length);
  try {
    for (const [index, moment] of moments.entries()) {
      trial.load.isWide = index >= OPENING.length;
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
  for (const [kind, count] of trial.load.counts) answered.set(kind, (answered.get(kind) ?? 0) + count);
}
progress.stop();

for (const moment of MOMENTS) {
  const own = done.filter((kill) => kill.moment === moment);
  const cutShort = own.filter((kill) => kill.cutShort).length;
  console.log(`${moment}: ${own.length} kills, of which ${cutShort} cut it short`);
  if (own.length >= ENOUGH_TRIES && cutShort === 0) {
    console.error(`No kill fell within ${moment}, so nothing is shown of it.`);
    process.exitCode = 1;
  }
}
const inside = done.filter(({ moment, cutShort }) => moment === 'migration' && cutShort).length;
const wanted = done.length < INSIDE_MIGRATION.from ? 0 : Math.ceil(done.length * INSIDE_MIGRATION.share);
console.log(`${inside} kills fell inside the migration from version 1.0.0, with its transaction open.`);
if (inside < wanted) {
  console.error(`At least ${wanted} of ${done.length} must.`);
  process.exitCode = 1;
}
const counts = [...answered].map(([kind, count]) => `${count} ${kind}s`).join(', ');
console.log(`${done.length} kills. Acknowledged, and each found exactly once: ${counts}.`);
