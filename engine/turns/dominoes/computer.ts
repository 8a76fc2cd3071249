import { at } from '../../core/lists.js';
import { pick, shuffled, type Random } from '../../core/random.js';
import type { Computer } from '../computer.js';
import { moverOf, type Seat } from '../contract.js';
import { FEWEST_SEATS } from '../seats.js';
import { otherSide } from '../two-seats.js';
import { bestOf, GAME_POINTS, judgePlay } from './judgement.js';
import { bySamplingAmong, judgedAmong } from './larger-table/player.js';
import { endsAfter } from './line.js';
import { playOut, type Aftermath, type World } from './playout.js';
import { legalMoves } from './rules.js';
import { indexesIn, setOf, suitsOf, unseenIn } from './tile-sets.js';
import { pipsOn, tileIndex } from './tiles.js';
import type { DominoesMove, DominoesView, Play } from './types.js';

const HEAVIEST_FIRST_CHANCE = 0.25;

export const computer: Computer<DominoesView, DominoesMove> = {
  version: 1,
  // Hard's nodes are the turns of its playouts.
  budgets: { easy: 0, normal: 0, hard: 10_000 },
  chooseMove(view, { level, random, budget }) {
    const moves = legalMoves(view);
    const plays = moves.filter((move) => move.kind === 'play');
    if (plays.length < 2) return at(moves, 0);
    if (level === 'easy') {
      const heaviestFirst = random() < HEAVIEST_FIRST_CHANCE;
      return heaviestFirst ? bestOf(plays, ({ tile }) => pipsOn(tile)) : pick(random, plays);
    }
    if (level === 'normal') return byJudgement(view, plays);
    return isLarger(view)
      ? bySamplingAmong(view, plays, random, (turns) => turns >= budget)
      : bySampling(view, plays, random, budget);
  },

  /** The play that looks worst, since a tile picked at random is hardly weaker than easy. */
  childsMove(view) {
    const moves = legalMoves(view);
    const plays = moves.filter((move) => move.kind === 'play');
    return plays.length < 2 ? at(moves, 0) : bestOf(plays, (play) => -judged(view, play));
  },
};

const isLarger = ({ totals }: DominoesView): boolean => totals.length > FEWEST_SEATS;

export function aftermathOf(view: DominoesView, { tile, end }: Play): Aftermath {
  const seat = moverOf(view);
  const [left, right] = endsAfter(view.line, tile, end);
  return {
    mine: setOf(view.tiles) & ~setOf([tile]),
    left,
    right,
    notMine: suitsOf(at(view.lacks, seat)),
    notTheirs: suitsOf(at(view.lacks, otherSide(seat))),
  };
}

function judged(view: DominoesView, play: Play): number {
  if (isLarger(view)) return judgedAmong(view, play);
  const { mine, left, right, notTheirs } = aftermathOf(view, play);
  return judgePlay(tileIndex(play.tile), mine, left, right, unseenIn(view) & ~notTheirs);
}

const byJudgement = (view: DominoesView, plays: readonly Play[]): Play =>
  bestOf(plays, (play) => judged(view, play));

/** Tries every play in the same guessed worlds, so that luck weighs on all of them alike. */
function bySampling(view: DominoesView, plays: readonly Play[], random: Random, budget: number): Play {
  const seat = moverOf(view);
  const unseen = unseenIn(view);
  const trials = plays.map((play) => ({ start: aftermathOf(view, play), worth: 0 }));
  for (let spent = 0; spent < budget;) {
    const world = guessWorld(view, random);
    for (const trial of trials) {
      const { points, turns } = playOut(trial.start, world, unseen);
      trial.worth += worthOfHand(view, seat, points);
      spent += turns;
    }
  }
  return bestOf(plays, (_, index) => at(trials, index).worth);
}

/** Deals the unseen tiles at random, giving the other player none that they have shown they lack. */
export function guessWorld(view: DominoesView, random: Random): World {
  const other = otherSide(moverOf(view));
  const unseen = unseenIn(view);
  const theirs = shuffled(random, indexesIn(unseen & ~suitsOf(at(view.lacks, other))))
    .slice(0, view.heldCounts[other])
    .reduce((set, index) => set | (1 << index), 0);
  return { theirs, boneyard: shuffled(random, indexesIn(unseen & ~theirs)) };
}

function worthOfHand({ totals, target }: DominoesView, seat: Seat, points: number): number {
  const room = target - at(totals, points > 0 ? otherSide(seat) : seat);
  return Math.abs(points) < room ? points : Math.sign(points) * (room + GAME_POINTS);
}
