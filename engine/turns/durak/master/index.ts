import { countBits } from '../../../core/bits.js';
import { quickRandom } from '../../../core/chance.js';
import { at } from '../../../core/lists.js';
import type { Master } from '../../master.js';
import { Knowledge } from '../search/knowledge.js';
import { Trials } from '../search/trials.js';
import type { DurakMove, DurakView } from '../types.js';
import { EndingSolver } from './ending.js';

const DEALS_A_ROUND = 32;
export const MOST_ROUNDS = 128;
/** A known ending is played out only to order the moves, and to choose among those that lose to best play. */
const ROUNDS_BEFORE_SOLVING = 2;
const HEAD_START = 0.3;
const [WIN, TIE] = [1, 0.5];

/** The ranking is read only as the rounds double, so that the host's check has few points to try. */
function rank(trials: Trials, rounds: number, shouldStop: () => boolean): number[] {
  let ranking: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    trials.run(DEALS_A_ROUND);
    if (countBits(round) === 1) ranking = trials.ranking();
    if (shouldStop()) break;
  }
  return ranking;
}

export const master: Master<DurakView, DurakMove> = {
  chooseMove(view, pondering) {
    const { shouldStop } = pondering;
    const random = quickRandom(pondering.random);
    const knowledge = new Knowledge(view);
    const trials = new Trials(knowledge, random, HEAD_START);
    if (!trials.hasChoice) return knowledge.unpack(at(trials.ranking(), 0));
    const isKnown = view.stockCount === 0 && countBits(knowledge.known.stillIn) === 2;
    const moves = rank(trials, isKnown ? ROUNDS_BEFORE_SOLVING : MOST_ROUNDS, shouldStop);
    if (!isKnown) return knowledge.unpack(at(moves, 0));
    const solver = new EndingSolver(knowledge.guess(random), knowledge.seat, shouldStop);
    return knowledge.unpack(solver.find(moves, WIN) ?? solver.find(moves, TIE) ?? at(moves, 0));
  },
};
