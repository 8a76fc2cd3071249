// Fits the weights of Gomoku's master to its own games, and writes them into the engine.
import { sum } from '../../../../engine/core/lists.js';
import { seededRandom, type Random } from '../../../../engine/core/random.js';
import { spelled } from '../../../../engine/turns/spelling.js';
import { commandLine, valued } from '../../../setup/command/line.js';
import { KeptGames } from '../kept-games.js';
import { writeSource } from '../source.js';
import { train, type Learner } from '../train.js';
import { lessonsOf } from './lessons.js';
import { MeritLearner } from './merit-learner.js';
import { playItself, type Game } from './self-play.js';
import { WorthLearner } from './worth-learner.js';

const USAGE = `Usage: npm run tune -- gomoku [--games 10000] [--polls 5] [--passes 6] [--seed 1]

It plays --games against itself, stopping each search at its --polls-th call of shouldStop, and keeps them in
.cache/gomoku-games. It then fits new weights to all the games there, and writes them, so each run is a generation.
With --passes 0 it only plays, which several processes can do at once, each with its own --seed.`;

/** One game in this many is kept back, to judge the fit by. */
const UNSEEN_EVERY = 25;

const line = commandLine(USAGE);
const { values } = line.parse({
  options: { games: valued('10000'), polls: valued('5'), passes: valued('6'), seed: valued('1') },
});
const count = line.whole(values.games, '--games', 0, 100_000);
const polls = line.whole(values.polls, '--polls', 1, 10_000);
const passes = line.whole(values.passes, '--passes', 0, 100);
const seed = line.seed(values.seed);

interface Pupil<Lesson> extends Learner<Lesson> {
  /** Gives the cross-entropy. */
  study(lesson: Lesson): number;
}

async function fitTo(games: readonly Game[], random: Random): Promise<void> {
  const seen = lessonsOf(games.filter((_, index) => index % UNSEEN_EVERY !== 0));
  const unseen = lessonsOf(games.filter((_, index) => index % UNSEEN_EVERY === 0));

  function teach<Lesson>(learner: Pupil<Lesson>, lessons: Lesson[], tests: Lesson[]): void {
    train(learner, lessons, passes, random);
    const loss = sum(tests.map((lesson) => learner.study(lesson))) / tests.length;
    console.log(`  ${lessons.length} positions; cross-entropy ${loss.toFixed(4)} on ${tests.length} others`);
  }

  const [worth, merit] = [new WorthLearner(random), new MeritLearner()];
  console.log(`The network and then the policy, from ${games.length} games:`);
  teach(worth, seen.outcomes, unseen.outcomes);
  teach(merit, seen.preferences, unseen.preferences);
  const code = `import { numbersIn } from '../../spelling.js';

/** By a position's term, and then by the network's lane. */
export const WORTHS = numbersIn('${spelled(worth.worths())}');

/** By a move's term. */
export const MERITS = Int16Array.from(numbersIn('${spelled(merit.merits())}'));`;
  await writeSource('engine/turns/gomoku/master/weights.ts', 'npm run tune -- gomoku', code);
}

const kept = new KeptGames<Game>('gomoku-games');
kept.add(count, seed, (gameSeed) => playItself(polls, seededRandom(gameSeed)));
if (passes > 0) await fitTo(kept.all(), seededRandom(seed));
