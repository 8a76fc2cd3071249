// Fits the weights of chess's master to its own games, and writes them into the engine.
import { range, sum } from '../../../../engine/core/lists.js';
import { mixSeed, seededRandom } from '../../../../engine/core/random.js';
import { Memory } from '../../../../engine/turns/chess/master/memory.js';
import type { Weights } from '../../../../engine/turns/chess/master/evaluator.js';
import { WEIGHTS } from '../../../../engine/turns/chess/master/weights.js';
import { withProgress } from '../../../setup/command/progress.js';
import { shareText } from '../../arena/report.js';
import { shareOf } from '../../arena/statistics.js';
import { commandLine, valued } from '../../../setup/command/line.js';
import { KeptGames } from '../kept-games.js';
import { Learner } from './learner.js';
import { Lessons } from './lessons.js';
import { playItself, type Game } from './self-play.js';
import { train } from '../train.js';
import { writeNetwork } from './write.js';

const USAGE = `Usage: npm run tune -- chess [--games 100000] [--nodes 300] [--passes 4] [--trial 400] [--seed 1]

It plays --games against itself, deepening each move until --nodes are searched, and keeps them in .cache/chess-games.
It then fits the weights further to all the games there, and writes them only if that gains over --trial games.
With --passes 0 it only plays, which several processes can do at once, each with its own --seed.`;

const TABLE_BITS = 14;

const line = commandLine(USAGE);
const { values } = line.parse({
  options: {
    games: valued('100000'),
    nodes: valued('300'),
    passes: valued('4'),
    trial: valued('400'),
    seed: valued('1'),
  },
});
const games = line.whole(values.games, '--games', 0, 100_000);
const nodes = line.whole(values.nodes, '--nodes', 100, 1_000_000);
const passes = line.whole(values.passes, '--passes', 0, 100);
const trial = line.whole(values.trial, '--trial', 2, 100_000);
const seed = line.seed(values.seed);

const kept = new KeptGames<Game>('chess-games');

function play(): void {
  const memory = new Memory(WEIGHTS, TABLE_BITS);
  kept.add(games, seed, (gameSeed) => playItself([memory, memory], gameSeed, nodes));
}

function fitted(): Weights {
  const records = kept.all();
  const lessons = new Lessons(records);
  console.log(`${records.length} games, with ${lessons.size} calm positions`);
  const learner = new Learner(WEIGHTS, lessons);
  train(learner, range(lessons.size), passes, seededRandom(seed));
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

play();
if (passes > 0) await writeIfBetter(fitted());
