// Fits the weights of chess's master to its own games, and writes them into the engine.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../../engine/core/lists.js';
import { mixSeed, seededRandom } from '../../../../engine/core/random.js';
import { Evaluator } from '../../../../engine/turns/chess/master/evaluator.js';
import { Memory } from '../../../../engine/turns/chess/master/memory.js';
import type { Weights } from '../../../../engine/turns/chess/master/network.js';
import { WEIGHTS } from '../../../../engine/turns/chess/master/weights.js';
import { withProgress } from '../../../setup/command/progress.js';
import { shareText } from '../../arena/report.js';
import { shareOf } from '../../arena/statistics.js';
import { commandLine, valued } from '../../../setup/command/line.js';
import { root } from '../../../setup/process.js';
import { Learner } from './learner.js';
import { lessonsOf } from './lessons.js';
import { playItself, type Game } from './self-play.js';
import { train } from './train.js';
import { writeNetwork } from './write.js';

const USAGE = `Usage: npm run tune -- chess [--games 40000] [--nodes 500] [--passes 5] [--trial 400] [--seed 1]

It plays --games against itself, deepening each move until --nodes are searched, and keeps them in .cache/chess-games.
It then fits new weights to all the games there, and writes them only if they beat the present ones over --trial games.
With --passes 0 it only plays, which several processes can do at once, each with its own --seed.`;

const GAMES_FOLDER = join(root, '.cache/chess-games');
const TABLE_BITS = 14;

const line = commandLine(USAGE);
const { values } = line.parse({
  options: {
    games: valued('40000'),
    nodes: valued('500'),
    passes: valued('5'),
    trial: valued('400'),
    seed: valued('1'),
  },
});
const games = line.whole(values.games, '--games', 0, 100_000);
const nodes = line.whole(values.nodes, '--nodes', 100, 1_000_000);
const passes = line.whole(values.passes, '--passes', 0, 100);
const trial = line.whole(values.trial, '--trial', 2, 100_000);
const seed = line.seed(values.seed);

const recordsIn = (file: string): string[] => readFileSync(file, 'utf8').split('\n').slice(0, -1);

function play(): void {
  const memory = new Memory(WEIGHTS, TABLE_BITS);
  const file = join(GAMES_FOLDER, `${seed}.jsonl`);
  // A further run with one seed goes on to new openings.
  const played = existsSync(file) ? recordsIn(file).length : 0;
  withProgress('Playing', games, (index) => {
    const game = playItself([memory, memory], mixSeed(seed, played + index), nodes);
    appendFileSync(file, `${JSON.stringify(game)}\n`);
  });
}

function fitted(): Weights {
  const evaluator = new Evaluator(WEIGHTS);
  const records = readdirSync(GAMES_FOLDER).flatMap((file) => recordsIn(join(GAMES_FOLDER, file)));
  if (records.length === 0) throw new Error(`${GAMES_FOLDER} has no games to learn from.`);
  const lessons = records.flatMap((record) => lessonsOf(JSON.parse(record) as Game, evaluator));
  console.log(`${records.length} games, with ${lessons.length} calm positions`);
  const random = seededRandom(seed);
  const learner = new Learner(WEIGHTS.terms, lessons, random);
  train(learner, lessons, passes, random);
  return learner.weights();
}

/** The share of the points that `weights` take from the present ones, each opening played from both sides. */
function trialOf(weights: Weights) {
  const [fresh, present] = [new Memory(weights, TABLE_BITS), new Memory(WEIGHTS, TABLE_BITS)];
  const points = withProgress('Trial', trial, (index) => {
    const opening = mixSeed(~seed, index >> 1);
    if (index % 2 === 0) return playItself([fresh, present], opening, nodes).result;
    return 1 - playItself([present, fresh], opening, nodes).result;
  });
  return shareOf(sum(points), trial);
}

async function writeIfBetter(weights: Weights): Promise<void> {
  const share = trialOf(weights);
  console.log(`Against the present weights: ${shareText(share)}`);
  if (share.value <= 0.5) {
    console.error('The fit is no better, so nothing was written.');
    process.exitCode = 1;
    return;
  }
  await writeNetwork(weights);
}

mkdirSync(GAMES_FOLDER, { recursive: true });
play();
if (passes > 0) await writeIfBetter(fitted());
