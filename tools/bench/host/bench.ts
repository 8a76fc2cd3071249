// Holds the built host to its targets. See docs/developing/performance.md.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { commandLine } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { root, say } from '../../setup/process.js';
import { report, type Figure, type Measure } from './measure.js';
import { busy } from './measures/busy.js';
import { history } from './measures/history.js';
import { length } from './measures/length.js';
import { moves } from './measures/moves.js';
import { room } from './measures/room.js';
import { streams } from './measures/streams.js';

const MEASURES = new Map<string, Measure>(Object.entries({ moves, streams, length, history, busy, room }));
const USAGE = `Usage: npm run bench -- [${[...MEASURES.keys()].join('] [')}] [--profile folder]`;

async function run(measure: Measure, profileTo: string | undefined): Promise<Figure[]> {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache/bench-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const closers: (() => unknown)[] = [remove];
  process.once('exit', remove);
  try {
    return await measure({ folder, profileTo, atEnd: (close) => closers.unshift(close) });
  } finally {
    for (const close of closers) await close();
  }
}

const line = commandLine(USAGE);
const { values, positionals } = line.parse({
  options: { profile: { type: 'string' } },
  allowPositionals: true,
});
const chosen = line.choose([...MEASURES], ([name]) => name, positionals);
process.on('SIGINT', () => process.exit(130));
const [load = 0] = loadavg();
if (load > 0.5) say(`The machine is not idle (load ${load.toFixed(1)}), and the figures will show it.`);
ensureBuilt();

const figures: Figure[] = [];
for (const [, measure] of chosen)
  figures.push(...(await run(measure, values.profile && resolve(values.profile))));
console.log(`\n${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log(report(figures));
process.exitCode = figures.some(({ target }) => target?.met === false) ? 1 : 0;
