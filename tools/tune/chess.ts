// Fits the weights of chess's master to its own games, and writes them into the engine.
import { range, sum } from '../../engine/core/lists.js';
import { mixSeed } from '../../engine/core/random.js';
import { Memory } from '../../engine/turns/chess/master/memory.js';
import { GROUPS, TERM_COUNT, type Weights } from '../../engine/turns/chess/master/terms.js';
import { WEIGHTS } from '../../engine/turns/chess/master/weights.js';
import { withProgress } from '../arena/progress.js';
import { shareText } from '../arena/report.js';
import { shareOf } from '../arena/statistics.js';
import { commandLine, valued } from '../command/line.js';
import { playItself, SCALE } from './chess-self-play.js';
import { START } from './chess-start.js';
import { fit, lossOf, type Sample } from './fit.js';
import { writeSource } from './source.js';

const USAGE = `Usage: npm run tune:chess -- [--generations 4] [--games 1200] [--nodes 750] [--trial 400] [--seed 2] [--resume]

Each generation plays --games at --nodes a move, and the weights are fitted to all the games so far. They are
written only if they then beat the starting weights over --trial games. It starts from formulas, or with
--resume from the present weights.`;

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

const line = commandLine(USAGE);
const { values } = line.parse({
  options: {
    generations: valued('4'),
    games: valued('1200'),
    nodes: valued('750'),
    trial: valued('400'),
    seed: valued('2'),
    resume: { type: 'boolean', default: false },
  },
});
const generations = line.whole(values.generations, '--generations', 1, 100);
const games = line.whole(values.games, '--games', HELD_OUT, 100_000);
const nodes = line.whole(values.nodes, '--nodes', 500, 1_000_000);
const trial = line.whole(values.trial, '--trial', 2, 100_000);
const seed = line.seed(values.seed);
/** Fitted weights are held less tightly than formulas, or each further run would add little. */
const [origin, hold] = values.resume ? [WEIGHTS, 0.5] : [START, 1];

function tune(): Weights {
  const start = flattened(origin);
  const restraints = GROUPS.flatMap(({ name, size }) => range(size).map(() => hold * restraintOf(name)));
  const training: Sample[] = [];
  const heldOut: Sample[] = [];
  let weights = origin;
  for (let generation = 1; generation <= generations; generation++) {
    const memory = new Memory(weights, TABLE_BITS);
    withProgress(`Generation ${generation}`, games, (index) => {
      const { samples } = playItself([memory, memory], mixSeed(mixSeed(seed, generation), index), nodes);
      (index % HELD_OUT === 0 ? heldOut : training).push(...samples);
    });
    weights = grouped(
      fit(training, { start, scale: SCALE, restraint: [...restraints, ...restraints], rounds: 20 }),
    );
    const [before, after] = [origin, weights].map((each) =>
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
  const [fitted, plain] = [new Memory(weights, TABLE_BITS), new Memory(origin, TABLE_BITS)];
  const points = withProgress('Trial', trial, (index) => {
    const opening = mixSeed(mixSeed(seed, 0), index >> 1);
    if (index % 2 === 0) return playItself([fitted, plain], opening, nodes).result;
    return 1 - playItself([plain, fitted], opening, nodes).result;
  });
  return shareOf(sum(points), trial);
}

const weights = tune();
const share = trialOf(weights);
console.log(`Against the start: ${shareText(share)}`);
if (share.value > 0.5) {
  const code = `import type { Weights } from './terms.js';

export const WEIGHTS: Weights = ${JSON.stringify(weights)};`;
  await writeSource('engine/turns/chess/master/weights.ts', 'npm run tune:chess', code);
} else {
  console.error('The fit is no better than its start, so nothing was written.');
  process.exitCode = 1;
}
