// Sends the host and the parsers generated input, and times the refusal of input past each limit.
import { range, sum } from '../../../engine/core/lists.js';
import { mixSeed } from '../../../engine/core/random.js';
import { startProgress } from '../../setup/command/progress.js';
import { percentile } from '../../ai/arena/statistics.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { fuzzBackups } from './backups.js';
import { timeLimits } from './limits.js';
import { Mutator } from './mutate.js';
import { fuzzParsers } from './parsers.js';
import { fuzzRequests } from './requests.js';
import { HEAP_MIB } from './subject.js';
import { stackOf, Tally, type Fault } from './tally.js';

const USAGE =
  'Usage: npm run verify -- fuzz [requests] [parsers] [backups] [limits] [--cases 100000] [--seed 1]';
const REFUSAL_MS = 100;
const REPEATS = 11;

const modeOf = (round: number) => (round % 2 ? 'gateway' : 'household');

/** Each part's share of the cases, and how many of them one round takes, with a new host and new junk. */
const PARTS = {
  requests: { share: 0.2, round: 5000, run: fuzzRequests },
  parsers: {
    ...{ share: 0.798, round: 10_000 },
    run: (_: unknown, ...rest: Parameters<typeof fuzzParsers>) => Promise.resolve(fuzzParsers(...rest)),
  },
  backups: { share: 0.002, round: 100, run: fuzzBackups },
};

const printed = new Set<string>();

/** The first fault of each kind. */
function printNew({ target, problem, input }: Fault): void {
  const kind = problem.slice(0, 120);
  if (!printed.has(kind)) console.log(`\n${target}: ${problem}\n  ${input}\n`);
  printed.add(kind);
}

async function fuzz(
  name: string,
  part: (typeof PARTS)['requests'],
  cases: number,
  seed: number,
): Promise<boolean> {
  const progress = startProgress(name, cases);
  const tally: Tally = new Tally({
    onCase: () => progress.step(() => `${tally.faults.length} faults`),
    onFault: printNew,
  });
  for (const round of range(Math.ceil(cases / part.round))) {
    const size = Math.min(part.round, cases - round * part.round);
    await part
      .run(modeOf(round + seed), size, new Mutator(mixSeed(seed, round)), tally)
      .catch((error: unknown) => tally.fault(`round ${round + 1}`, stackOf(error), ''));
  }
  progress.stop();
  const counts = [...tally.targets.values()];
  const [taken, refused] = [sum(counts.map((each) => each.taken)), sum(counts.map((each) => each.refused))];
  console.log(
    `${name}: ${taken + refused} cases at ${counts.length} targets, ${taken} taken, ${tally.faults.length} faults`,
  );
  const shallow = [...tally.targets].filter(([, each]) => each.taken === 0).map(([target]) => target);
  if (shallow.length > 0) console.log(`  Never taken: ${shallow.join(', ')}`);
  return tally.faults.length === 0;
}

async function limits(): Promise<boolean> {
  const { timings, memoryBytes } = await timeLimits(REPEATS, true);
  console.log(`limits: the median and the slowest of ${REPEATS} refusals, in ms`);
  const verdicts = timings.map(({ name, milliseconds, problem }) => {
    const [median, slowest] = [percentile(milliseconds, 0.5), percentile(milliseconds, 1)];
    const fault = problem ?? (slowest > REFUSAL_MS ? 'TOO SLOW' : '');
    console.log(
      `${median.toFixed(1).padStart(8)}${slowest.toFixed(1).padStart(8)}  ${name}  ${fault}`.trimEnd(),
    );
    return !fault;
  });
  console.log(
    `  With heaps capped at ${HEAP_MIB} MiB, the host ended on ${Math.round(memoryBytes / 2 ** 20)} MiB in all.`,
  );
  return verdicts.every(Boolean);
}

const line = commandLine(USAGE);
const { values, positionals } = line.parse({
  options: { cases: valued('100000'), seed: valued('1') },
  allowPositionals: true,
});
const [cases, seed] = [line.whole(values.cases, '--cases', 1, 100_000_000), line.seed(values.seed)];
const wanted = line.choose([...Object.keys(PARTS), 'limits'], String, positionals);
const parts = Object.entries(PARTS).filter(([name]) => wanted.includes(name));
const whole = sum(parts.map(([, { share }]) => share));
ensureBuilt();
for (const [name, part] of parts)
  if (!(await fuzz(name, part, Math.round((cases * part.share) / whole), seed))) process.exitCode = 1;
if (wanted.includes('limits') && !(await limits())) process.exitCode = 1;
