// Learns the weights of Dominoes' master from nothing, by self-play, and writes them into the engine.
import { range } from '../../../engine/core/lists.js';
import { roll, seededRandom, type Random } from '../../../engine/core/random.js';
import { World } from '../../../engine/turns/dominoes/master/playout.js';
import { Policy } from '../../../engine/turns/dominoes/master/policy.js';
import { matchFeatures } from '../../../engine/turns/dominoes/master/stakes.js';
import { TARGETS } from '../../../engine/turns/dominoes/types.js';
import { withProgress } from '../../setup/command/progress.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { dealAfresh, Learner, playHand } from './dominoes-learner.js';
import { fit, sampleOf, type Sample } from './fit.js';
import { writeSource } from './source.js';

const WEIGHTS_A_POINT = 10;
const DEALS_A_STEP = 500;
const FIRST_STEP_SIZE = 0.12;
/** How much of its record of past gradients' size a weight keeps at each step. */
const MEMORY = 0.99;
/** Slows the weights that few hands use, whose gradients are mostly noise. */
const CAUTION = 30;
const GAMES = 100_000;

/** RMSProp, with steps that shrink to nothing. */
function learnPlays(steps: number, random: Random): Float64Array {
  const learner = new Learner(random);
  const { weights, gradient } = learner;
  const squares = new Float64Array(weights.length);
  withProgress('self-play', steps, (step) => {
    gradient.fill(0);
    for (let deal = 0; deal < DEALS_A_STEP; deal++) learner.studyDeal();
    gradient.forEach((slope, index) => {
      const square = (squares[index] = MEMORY * (squares[index] ?? 0) + (1 - MEMORY) * slope ** 2);
      const usual = Math.sqrt(square / (1 - MEMORY ** (step + 1))) + CAUTION;
      weights[index] = (weights[index] ?? 0) + (FIRST_STEP_SIZE * (1 - step / steps) * slope) / usual;
    });
  });
  return weights;
}

/** Plays a game on from a random score, and notes whether the side that led first won it. */
function sampleGame(policy: Policy, random: Random): Sample {
  const world = new World();
  let [mine, theirs] = [roll(random, 1, Math.max(...TARGETS)), roll(random, 1, Math.max(...TARGETS))];
  const features = matchFeatures(mine, theirs);
  for (let result = 1; mine > 0 && theirs > 0;) {
    dealAfresh(world, random);
    result = Math.sign(result) * playHand(world, policy);
    if (result > 0) theirs -= result - 1;
    else mine += result + 1;
  }
  return sampleOf(features, Number(mine > 0));
}

const line = commandLine('Usage: npm run tune -- dominoes [--steps 5000] [--seed 2]');
const { values } = line.parse({ options: { steps: valued('5000'), seed: valued('2') } });
const random = seededRandom(line.seed(values.seed));
const plays = learnPlays(line.whole(values.steps, '--steps', 1, 1_000_000), random);
const policy = new Policy(plays);
const games = range(GAMES).map(() => sampleGame(policy, random));
const match = fit(games, { start: matchFeatures(1, 1).fill(0), scale: 1, restraint: 0.01, rounds: 200 });

const code = `
/** For \`matchFeatures\`, in log odds. */
export const MATCH_WEIGHTS: readonly number[] = [${match.map((weight) => Number(weight.toFixed(3))).join()}];

export const WEIGHTS_A_POINT = ${WEIGHTS_A_POINT};

/** The tables of \`features.ts\`, end to end. */
export const PLAY_WEIGHTS: readonly number[] = [${plays.map((weight) => Math.round(weight * WEIGHTS_A_POINT)).join()}];
`;
const command = `npm run tune -- dominoes --steps ${values.steps} --seed ${values.seed}`;
await writeSource('engine/turns/dominoes/master/weights.ts', command, code);
