// Kills a host over and over, and checks each time that nothing it acknowledged is lost.
import { range } from '../../../engine/core/lists.js';
import { mixSeed, seededRandom, shuffled } from '../../../engine/core/random.js';
import { startPushService } from '../../../host/testing/push-service.js';
import { startProgress } from '../../setup/command/progress.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { MOMENTS, Trial, type Moment, type Spans } from './trial.js';

const line = commandLine(
  'Usage: npm run verify -- kills [--kills 200] [--seed 1] [--at-once 2] [--upgrades-only]',
);
const { values } = line.parse({
  options: {
    kills: valued('200'),
    seed: valued('1'),
    'at-once': valued('2'),
    'upgrades-only': { type: 'boolean' },
  },
});
const [kills, seed] = [line.whole(values.kills, '--kills', 1, 100_000), line.seed(values.seed)];
const atOnce = line.whole(values['at-once'], '--at-once', 1, 16);
const isUpgradesOnly = values['upgrades-only'] === true;

/** Imports come first, while the original could hold all that the database has. It had no households. */
const OPENINGS = { gateway: ['play', 'import', 'import'], household: [] } as const;
/** The further kills that one database lives through. */
const SHARES = { play: 8, backup: 2, 'daily backup': 1, restore: 3, migration: 5 } as const;
const LATER = MOMENTS.flatMap((moment) =>
  moment === 'import' ? [] : range(SHARES[moment]).map(() => moment),
);

/** Of all kills, so many must fall inside the migration, in a long run. */
const INSIDE_MIGRATION = 0.1;
const LONG_RUN = 100;
const ENOUGH_TRIES = 10;

const spans: Spans = new Map();
const done: { moment: Moment; cutShort: boolean }[] = [];
const answered = new Map<string, number>();
const push = await startPushService();
const progress = startProgress('kills', kills);

let [trials, planned, stopped, hasFailed] = [0, 0, false, false];
process.on('SIGTERM', () => (stopped = true));

async function runTrial(): Promise<void> {
  const number = ++trials;
  const [mode, random] = [number % 2 ? 'gateway' : 'household', seededRandom(mixSeed(seed, number))] as const;
  const trial = new Trial(random, spans, mode, push);
  const mixed = [...OPENINGS[mode], ...shuffled(random, LATER)].slice(0, kills - planned);
  const moments = mixed.map((moment) => (isUpgradesOnly ? 'migration' : moment));
  planned += moments.length;
  try {
    for (const [index, moment] of moments.entries()) {
      trial.load.isWide = index >= OPENINGS[mode].length;
      const cutShort = await trial.kill(moment).catch((cause: unknown) => {
        throw new Error(
          `Kill ${index + 1} of trial ${number}, during ${moment} in ${mode} mode, went wrong.`,
          { cause },
        );
      });
      done.push({ moment, cutShort });
      progress.step();
      if (stopped) break;
    }
    await trial.finishUpgrade();
  } finally {
    await trial.end();
  }
  for (const [kind, count] of trial.load.counts) answered.set(kind, (answered.get(kind) ?? 0) + count);
}

// A trial waits much of the time, for the disk or for a start.
const lanes = range(atOnce).map(async () => {
  try {
    while (planned < kills && !stopped) await runTrial();
  } catch (error) {
    console.error(error);
    [stopped, hasFailed, process.exitCode] = [true, true, 1];
  }
});
await Promise.all(lanes);
progress.stop();
await push.stop();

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
const wanted = done.length < LONG_RUN ? 0 : Math.ceil(done.length * INSIDE_MIGRATION);
console.log(`${inside} kills fell inside the migration from version 1.0.0, with its transaction open.`);
if (inside < wanted) {
  console.error(`At least ${wanted} of ${done.length} must.`);
  process.exitCode = 1;
}
const unseen = [...answered].flatMap(([kind, count]) => (count === 0 ? kind : []));
if (done.length >= LONG_RUN && !isUpgradesOnly && unseen.length > 0) {
  console.error(`Nothing is shown of these, since none was acknowledged: ${unseen.join(', ')}.`);
  process.exitCode = 1;
}
const counts = [...answered].map(([kind, count]) => `${kind} ${count}`).join(', ');
console.log(
  `${push.pushed.length} notices were pushed, each signed with the key that its device had been given.`,
);
console.log(
  `${done.length} kills. Acknowledged${hasFailed ? '' : ', and each found exactly once'}: ${counts}.`,
);
