import { quickRandom } from '../../../core/chance.js';
import { at } from '../../../core/lists.js';
import { moverOf } from '../../contract.js';
import type { Master, Pondering } from '../../master.js';
import { FEWEST_SEATS } from '../../seats.js';
import { otherSide } from '../../two-seats.js';
import { bySamplingAmong } from '../larger-table/player.js';
import { openEnds } from '../line.js';
import { legalMoves } from '../rules.js';
import { setOf, suitsOf, unseenIn } from '../tile-sets.js';
import type { DominoesMove, DominoesView } from '../types.js';
import { Belief } from './belief.js';
import { BEYOND_ANY_RESULT, EndingSolver } from './ending.js';
import { evidenceIn, packedOn } from './evidence.js';
import { World } from './playout.js';
import { NO_END, otherEndOf, shownBy, tileOf, type PackedPlay } from './plays.js';
import { learnedPolicy } from './policy.js';
import { Race } from './race.js';
import { stakesIn } from './stakes.js';

const WORLDS_A_ROUND = 128;
const FEWEST_WORLDS = 2 * WORLDS_A_ROUND;
const MOST_WORLDS = 32 * WORLDS_A_ROUND;
/** Among three or four it is Hard's search, for up to this many turns of playouts. */
const MOST_TURNS_AMONG_MORE = 300_000;

const policy = learnedPolicy();

/** The different plays, those that look best first. */
function candidatesIn(view: DominoesView): PackedPlay[] {
  const other = otherSide(moverOf(view));
  const { left, right } = openEnds(view.line) ?? { left: NO_END, right: NO_END };
  const unseen = unseenIn(view);
  const count = policy.list(setOf(view.tiles), left, right);
  policy.judge(count, unseen, unseen & ~suitsOf(at(view.lacks, other)), at(view.heldCounts, other));
  return Array.from(policy.plays.subarray(0, count), (play, place) => ({
    play,
    worth: at(policy.worths, place),
  }))
    .sort((first, second) => second.worth - first.worth)
    .map(({ play }) => play);
}

function bySolving(view: DominoesView, plays: readonly PackedPlay[], { shouldStop }: Pondering): PackedPlay {
  const solver = new EndingSolver(shouldStop);
  let [best, bestResult] = [at(plays, 0), -BEYOND_ANY_RESULT];
  for (const play of plays) {
    const kept = setOf(view.tiles) & ~(1 << tileOf(play));
    const ends = [shownBy(play), otherEndOf(play)] as const;
    const result = -solver.solve(unseenIn(view), kept, ...ends, -BEYOND_ANY_RESULT, -bestResult);
    if (solver.stopped) break;
    if (result > bestResult) [best, bestResult] = [play, result];
  }
  return best;
}

function bySampling(view: DominoesView, plays: readonly PackedPlay[], pondering: Pondering): PackedPlay {
  const me = moverOf(view);
  const random = quickRandom(pondering.random);
  const evidence = evidenceIn(view);
  const belief = new Belief(evidence, policy, random);
  const worthOf = stakesIn(view);
  const solver = new EndingSolver(() => false);
  const race = new Race(plays.length);
  const hands = new Int32Array(WORLDS_A_ROUND);
  const world = new World();
  world.mine = setOf(view.tiles);
  world.notMine = suitsOf(at(view.lacks, me));
  world.notTheirs = suitsOf(at(view.lacks, otherSide(me)));

  for (let tried = 0; tried < MOST_WORLDS && race.running.length > 1; tried += WORLDS_A_ROUND) {
    if (pondering.shouldStop()) break;
    if (!belief.guess(hands)) continue;
    for (const theirs of hands) {
      world.deal(theirs, evidence.unseen, random);
      for (const place of race.running)
        race.worths[place] = worthOf(world.playOut(plays[place] ?? 0, policy, solver));
      race.record();
    }
    if (race.trials >= FEWEST_WORLDS) race.thin();
  }
  return at(plays, race.leader);
}

export const master: Master<DominoesView, DominoesMove> = {
  chooseMove(view, pondering) {
    const moves = legalMoves(view);
    if (moves.length === 1) return at(moves, 0);
    if (view.totals.length > FEWEST_SEATS) {
      const isEnough = (turns: number) => turns >= MOST_TURNS_AMONG_MORE || pondering.shouldStop();
      return bySamplingAmong(
        view,
        moves.filter((move) => move.kind === 'play'),
        quickRandom(pondering.random),
        isEnough,
      );
    }
    const plays = candidatesIn(view);
    const think = view.boneyardCount === 0 ? bySolving : bySampling;
    const chosen = plays.length === 1 ? at(plays, 0) : think(view, plays, pondering);
    return at(
      moves.filter((move) => move.kind === 'play' && packedOn(view.line, move) === chosen),
      0,
    );
  },
};
