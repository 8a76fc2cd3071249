// Fits master's evaluation, from a rough guess at what each shape is worth, and writes the weights.
import { range } from '../../../engine/core/lists.js';
import { roll, type Random } from '../../../engine/core/random.js';
import { crossingNearby } from '../../../engine/turns/crossings.js';
import { DECIDED } from '../../../engine/turns/deepening/scores.js';
import { Transpositions } from '../../../engine/turns/deepening/transpositions.js';
import { gomoku } from '../../../engine/turns/gomoku/index.js';
import { crossingOf, Grid } from '../../../engine/turns/gomoku/master/grid.js';
import { Search } from '../../../engine/turns/gomoku/master/search.js';
import { FIVE, FORK, NOTHING } from '../../../engine/turns/gomoku/master/shapes.js';
import { think } from '../../../engine/turns/gomoku/master/think.js';
import {
  FINENESS,
  MOVING,
  pairOf,
  SCALE,
  TERM_COUNT,
  termsIn,
  TURN,
  WAITING,
  worthFrom,
  type Worth,
} from '../../../engine/turns/gomoku/master/worth.js';
import { Fours } from '../../../engine/turns/gomoku/master/fours.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { school, termsOf, type SelfPlay, type Turn } from './generations.js';
import { writeWeights } from './source.js';

const GAMES = [100, 150, 250, 400];
const DEPTH = 3;
const WHIM = 30;
/** A game that lasts this many turns is called a draw. */
const LONGEST = 80;
const FIRST_GUESS = [0, 3, 10, 13, 14, 18, 40, 46, 40, 60, 60];

const table = new Transpositions(12);

function firstWeights(): number[] {
  const weights = range(TERM_COUNT).map(() => 0);
  FIRST_GUESS.forEach((worth, shape) => {
    FIRST_GUESS.forEach((other, otherShape) => {
      const together = worth + other + (worth * other) / 8;
      weights[MOVING + pairOf(shape, otherShape)] = Math.round(1.4 * together);
      weights[WAITING + pairOf(shape, otherShape)] = Math.round(together);
    });
  });
  return weights;
}

/** Only where the search would rest: with no four or open three on the board, and no win by fours. */
function quietTerms(grid: Grid): Turn['terms'] {
  const isSharp = [0, 1].some((seat) => grid.count(seat, FIVE) + grid.count(seat, FORK) > 0);
  if (isSharp || new Fours(grid).pliesToWin()) return null;
  return termsOf((onTerm) => {
    onTerm(TURN, 1 / FINENESS);
    grid.stars.forEach((star, place) => {
      const [first, sign] = place % 2 === grid.side ? [MOVING, 1] : [WAITING, -1];
      if (star !== NOTHING) for (const term of termsIn(star)) onTerm(first + term, sign / FINENESS);
    });
  });
}

function play(worth: Worth, random: Random): SelfPlay {
  const turns: Turn[] = [];
  let state = gomoku.createGame({ size: 15 }, 0);
  for (let left = roll(random, 2, 7); left > 0; left--)
    state = gomoku.applyMove(state, crossingNearby(state, random));
  while (state.status.kind === 'playing' && turns.length < LONGEST) {
    const grid = new Grid(state, worth);
    const verdict = think(new Search(grid, table, () => false), DEPTH, WHIM, random);
    if (!verdict) break;
    const { move, score, depth } = verdict;
    turns.push({ terms: quietTerms(grid), score: depth > 0 ? score : null, strayed: false });
    if (Math.abs(score) > DECIDED) return { turns, result: Number(score < 0) };
    state = gomoku.applyMove(state, crossingOf(move));
  }
  return { turns, result: state.line ? 0 : 0.5 };
}

const line = commandLine('Usage: npm run tune -- gomoku [--seed 7]');
const seed = line.seed(line.parse({ options: { seed: valued('7') } }).values.seed);
const weights = school({
  start: firstWeights(),
  scale: SCALE,
  restraint: 4,
  rounds: 25,
  games: GAMES,
  seed,
  player(current) {
    const worth = worthFrom(current);
    return (random) => play(worth, random);
  },
});
await writeWeights('engine/turns/gomoku/master/weights.ts', `npm run tune -- gomoku --seed ${seed}`, weights);
