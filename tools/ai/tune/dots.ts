// Teaches the playouts of the Dots master by self-play, from no knowledge at all, and writes the weights that ship.
// It is a policy gradient: a move's features gain when the dots captured after it favour its side.
import { pick, roll, seededRandom, type Random } from '../../../engine/core/random.js';
import { dots } from '../../../engine/turns/dots/index.js';
import { Board } from '../../../engine/turns/dots/master/board.js';
import { FEATURES, KINDS, Policy } from '../../../engine/turns/dots/master/policy.js';
import { BLUE, NOBODY, ROW } from '../../../engine/turns/dots/master/grid.js';
import { MOST_CANDIDATES, Playout } from '../../../engine/turns/dots/master/playout.js';
import { boardOf } from '../../../engine/turns/dots/master/setup.js';
import { withProgress } from '../../setup/command/progress.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { writeSource } from './source.js';

/** Weights are written as whole numbers of these parts of a natural logarithm. */
const STEPS = 10;

const GAMES_A_ROUND = 150;
const LONGEST_GAME = 200;
/** What a capture counts for with each move that it lies ahead. */
const DISCOUNT = 0.96;
/** One huge capture would drown a round's other lessons. */
const LARGEST_REWARD = 8;
/** A move that is better by this many dots ends up e times as likely. */
const TEMPERATURE = 0.06;
const FIRST_RATE = 0.08;
/** Pulls rare features back to nothing. */
const SHRINKAGE = 0.02;

const logs = new Float64Array(FEATURES);
const strengths = new Float32Array(FEATURES).fill(1);
const gradient = new Float64Array(FEATURES);
const meanSquare = new Float64Array(FEATURES);

const board = new Board();
/** Keeps the features of every candidate of one game. */
class WatchedPolicy extends Policy {
  readonly history = new Uint16Array((LONGEST_GAME + 1) * MOST_CANDIDATES * KINDS);
  kept = 0;

  override weigh(point: number): number {
    const weight = super.weigh(point);
    for (let kind = 0; kind < KINDS && weight > 0; kind++)
      this.history[this.kept++] = this.features[kind] ?? 0;
    return weight;
  }
}
const policy = new WatchedPolicy(board, strengths);
const playout = new Playout(board, policy);
const sheets = [10, 15, 15, 20].map((size) => boardOf(dots.createGame({ size, targetCaptures: null }, 0)));

/** Scatters some dots about one place, so that there is a fight. */
function scatter(random: Random): void {
  board.copy(pick(random, sheets));
  const inner = board.points.filter((point) => (board.line[point] ?? 0) > 2);
  const [centre, reach] = [pick(random, inner), roll(random, 1, 3)];
  for (let left = roll(random, 2, 6 * reach); left > 0; left--) {
    const point = centre + roll(random, -reach, reach) * ROW + roll(random, -reach, reach);
    if (board.holder[point] === NOBODY) board.play(point);
  }
}

/** For the same candidates: the move, and how far it was chosen more than expected. */
const seen = {
  surprise: new Float64Array(LONGEST_GAME * MOST_CANDIDATES),
  ply: new Uint8Array(LONGEST_GAME * MOST_CANDIDATES),
};
const rewards = new Float64Array(LONGEST_GAME);
const boldness = new Float64Array(LONGEST_GAME);

function learnFromGame(random: Random): void {
  scatter(random);
  playout.begin(random);
  policy.kept = 0;
  const firstSign = board.mover === BLUE ? 1 : -1;
  let [plies, count] = [0, 0];
  for (; plies < LONGEST_GAME && playout.look(); plies++) {
    const lead = board.leadOf(BLUE);
    const chosen = playout.move();
    const gain = (plies % 2 === 0 ? firstSign : -firstSign) * (board.leadOf(BLUE) - lead);
    rewards[plies] = Math.max(-LARGEST_REWARD, Math.min(LARGEST_REWARD, gain));
    boldness[plies] = -Math.log((chosen < 0 ? 1 : (playout.weights[chosen] ?? 0)) / playout.totalWeight) - 1;
    for (let index = 0; index < playout.count; index++, count++) {
      seen.surprise[count] = Number(index === chosen) - (playout.weights[index] ?? 0) / playout.totalWeight;
      seen.ply[count] = plies;
    }
  }
  for (let ply = plies - 2; ply >= 0; ply--)
    rewards[ply] = (rewards[ply] ?? 0) - DISCOUNT * (rewards[ply + 1] ?? 0);
  for (let index = 0; index < count; index++) {
    const ply = seen.ply[index] ?? 0;
    const push = (seen.surprise[index] ?? 0) * ((rewards[ply] ?? 0) + TEMPERATURE * (boldness[ply] ?? 0));
    for (let kind = 0; kind < KINDS; kind++) {
      const feature = policy.history[index * KINDS + kind] ?? 0;
      gradient[feature] = (gradient[feature] ?? 0) + push;
    }
  }
}

/** RMSProp, so that rare features learn as fast as common ones. */
function takeStep(round: number, rate: number): void {
  const memory = Math.min(0.99, round / (round + 1));
  logs.forEach((log, feature) => {
    const slope = (gradient[feature] ?? 0) - SHRINKAGE * log;
    const square = (meanSquare[feature] = memory * (meanSquare[feature] ?? 0) + (1 - memory) * slope * slope);
    strengths[feature] = Math.exp((logs[feature] = log + (rate * slope) / Math.sqrt(square + 1)));
  });
  gradient.fill(0);
}

const line = commandLine('Usage: npm run tune -- dots [--rounds 2500] [--seed 1]');
const { values } = line.parse({ options: { rounds: valued('2500'), seed: valued('1') } });
const rounds = line.whole(values.rounds, '--rounds', 1, 1_000_000);
const random = seededRandom(line.seed(values.seed));
withProgress('rounds', rounds, (round) => {
  for (let game = 0; game < GAMES_A_ROUND; game++) learnFromGame(random);
  takeStep(round, FIRST_RATE * (1 - round / rounds));
});

const code = `
/** To one natural logarithm. */
export const STEPS = ${STEPS};

/** How each feature in \`policy.ts\` multiplies the odds of a move, in steps. */
export const LOG_STRENGTHS: readonly number[] = [${Array.from(logs, (log) => Math.round(log * STEPS)).join()}];
`;
const command = `npm run tune -- dots --rounds ${rounds} --seed ${values.seed}`;
await writeSource('engine/turns/dots/master/weights.ts', command, code);
