// Fits the weights of chess's master to its own games, and writes them into the engine.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { range, sum } from '../../engine/core/lists.js';
import { mixSeed } from '../../engine/core/random.js';
import { Memory } from '../../engine/turns/chess/master/memory.js';
import { GROUPS, TERM_COUNT, type Weights } from '../../engine/turns/chess/master/terms.js';
import { withProgress } from '../arena/progress.js';
import { wholeNumber } from '../arena/settings.js';
import { shareOf } from '../arena/statistics.js';
import { root } from '../setup/process.js';
import { playItself, SCALE } from './chess-self-play.js';
import { START } from './chess-start.js';
import { fit, lossOf, type Sample } from './fit.js';

const USAGE = `Usage: npm run tune:chess -- [--generations 3] [--games 330] [--nodes 750] [--trial 160] [--seed 2]

Each generation plays --games at --nodes a move, and the weights are fitted to all the games so far. They are
written only if they then beat the starting weights over --trial games.`;

const TARGET = join(root, 'engine/turns/chess/master/weights.ts');
const TABLE_BITS = 16;
/** One game in this many is kept from the fit, to judge it by. */
const HELD_OUT = 20;
/** Positions of one game say much the same, so a weight needs many of them to move. Material is the surest. */
const restraintOf = (name: string): number => (name === 'material' ? 5 : name === 'place' ? 250 : 140);

const flattened = (weights: Weights): number[] =>
  (['early', 'late'] as const).flatMap((phase) => GROUPS.flatMap(({ name }) => weights[name]?.[phase] ?? []));

const grouped = (flat: readonly number[]): Weights =>
  Object.fromEntries(
    GROUPS.map(({ name, first, size }) => {
      const from = (start: number) => flat.slice(start, start + size).map(Math.round);
      return [name, { early: from(first), late: from(TERM_COUNT + first) }];
    }),
  );

function readSettings() {
  const text = (initial: string) => ({ type: 'string', default: initial }) as const;
  try {
    const { values } = parseArgs({
      options: {
        generations: text('3'),
        games: text('330'),
        nodes: text('750'),
        trial: text('160'),
        seed: text('2'),
      },
    });
    return {
      generations: wholeNumber(values.generations, '--generations', 1, 100),
      games: wholeNumber(values.games, '--games', HELD_OUT, 100_000),
      nodes: wholeNumber(values.nodes, '--nodes', 500, 1_000_000),
      trial: wholeNumber(values.trial, '--trial', 2, 100_000),
      seed: wholeNumber(values.seed, '--seed', 0, 2 ** 32 - 1),
    };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { generations, games, nodes, trial, seed } = readSettings();

function tune(): Weights {
  const start = flattened(START);
  const restraints = GROUPS.flatMap(({ name, size }) => range(size).map(() => restraintOf(name)));
  const training: Sample[] = [];
  const heldOut: Sample[] = [];
  let weights = START;
  for (let generation = 1; generation <= generations; generation++) {
    const memory = new Memory(weights, TABLE_BITS);
    withProgress(`Generation ${generation}`, games, (index) => {
      const { samples } = playItself([memory, memory], mixSeed(mixSeed(seed, generation), index), nodes);
      (index % HELD_OUT === 0 ? heldOut : training).push(...samples);
    });
    weights = grouped(
      fit(training, { start, scale: SCALE, restraint: [...restraints, ...restraints], rounds: 20 }),
    );
    const [before, after] = [START, weights].map((each) =>
      lossOf(heldOut, flattened(each), SCALE).toFixed(4),
    );
    console.log(
      `Generation ${generation}: ${training.length} positions, held-out loss ${before} to ${after}`,
    );
  }
  return weights;
}

/** The share of the points that `weights` take from the start, each opening played from both sides. */
function trialOf(weights: Weights) {
  const [fitted, plain] = [new Memory(weights, TABLE_BITS), new Memory(START, TABLE_BITS)];
  const points = withProgress('Trial', trial, (index) => {
    const opening = mixSeed(mixSeed(seed, 0), index >> 1);
    if (index % 2 === 0) return playItself([fitted, plain], opening, nodes).result;
    return 1 - playItself([plain, fitted], opening, nodes).result;
  });
  return shareOf(sum(points), trial);
}

const weights = tune();
const { value, low, high } = trialOf(weights);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
console.log(`Against the start: ${percent(value)} (95% interval ${percent(low)} to ${percent(high)})`);
if (value > 0.5) {
  const source = `// Written by \`npm run tune:chess\`.
import type { Weights } from './terms.js';

export const WEIGHTS: Weights = ${JSON.stringify(weights)};`;
  writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
} else {
  console.error('The fit is no better than its start, so nothing was written.');
  process.exitCode = 1;
}
