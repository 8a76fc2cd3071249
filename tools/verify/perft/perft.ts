// Checks the move generators at depths that are too slow for the tests, and times them.
import { commandLine } from '../../setup/command/line.js';
import { checkersCases } from './checkers.js';
import { chessCases } from './chess.js';
import type { PerftCase } from './suite.js';

const SUITES: Readonly<Record<string, readonly PerftCase[]>> = {
  checkers: checkersCases,
  chess: chessCases,
};

function check(game: string, perftCase: PerftCase): void {
  const started = process.cpuUsage();
  const found = perftCase.counts.map((_, index) => perftCase.count(index + 1));
  const { user, system } = process.cpuUsage(started);
  const seconds = (user + system) / 1e6;
  const faults = found.flatMap((count, index) =>
    count === perftCase.counts[index]
      ? []
      : `depth ${index + 1} has ${count}, not ${perftCase.counts[index]}`,
  );
  if (faults.length) process.exitCode = 1;
  const rate = (found.reduce((total, count) => total + count) / seconds / 1e6).toFixed(1);
  const figures = `depth ${found.length}, ${found.at(-1)} paths, ${seconds.toFixed(2)} s of CPU, ${rate} million a second`;
  console.log(`${game}, ${perftCase.name}: ${faults.length ? `WRONG: ${faults.join('; ')}` : figures}`);
}

const line = commandLine(`Usage: npm run verify -- perft [${Object.keys(SUITES).join('] [')}]`);
const { positionals } = line.parse({ allowPositionals: true });
for (const [game, cases] of line.choose(Object.entries(SUITES), ([name]) => name, positionals))
  for (const perftCase of cases) check(game, perftCase);
