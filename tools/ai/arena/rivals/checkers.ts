import { range } from '../../../../engine/core/lists.js';
import { pick, shuffled, type Random } from '../../../../engine/core/random.js';
import { randomFor } from '../../../../engine/core/seed.js';
import { Board } from '../../../../engine/turns/checkers/board.js';
import { diagramOf } from '../../../../engine/turns/checkers/cells.js';
import { checkers, type CheckersMove, type CheckersState } from '../../../../engine/turns/checkers/index.js';
import { judge } from '../../../../engine/turns/checkers/master/judge.js';
import { RULE_SETS } from '../../../../engine/turns/checkers/rule-sets.js';
import { Search } from '../../../../engine/turns/checkers/search.js';
import type { Field, Player, Terms } from '../player.js';
import { rapidDraughts } from './rapid-draughts.js';

const OPENING_PLIES = 6;
/** How far from even the review's judge may put the chances after an opening. */
const FAIR_WITHIN = 0.05;
const EFFORT = 20;

/** Hard's search and evaluation, seven plies deep however long that takes, and with no whim. */
const sevenPly: Player<CheckersState> = {
  chooseMove({ view, seed, ply }) {
    const board = new Board(RULE_SETS[view.rules], diagramOf(view));
    const candidates = shuffled(randomFor(seed, ply), board.listMoves()).map((move) => ({ move, bias: 0 }));
    const best = new Search(board, view.counts.seen).best(candidates, { depth: 7, shouldStop: () => false });
    return { path: board.pathOf(best) };
  },
};

/** Random moves, drawn again until they leave a choice of moves and a level game. */
function fairOpening({ options }: Terms, random: Random): readonly CheckersMove[] {
  for (;;) {
    const state = range(OPENING_PLIES).reduce(
      (before) => checkers.applyMove(before, pick(random, checkers.legalMoves(before))),
      checkers.createGame(checkers.parseOptions(options), 0),
    );
    if (
      checkers.legalMoves(state).length > 1 &&
      Math.abs(judge.weigh(state, { effort: EFFORT }).chances - 0.5) <= FAIR_WITHIN
    )
      return state.moves;
  }
}

export const checkersField: Field = {
  rivals: { 'seven-ply': () => sevenPly, 'rapid-draughts': rapidDraughts },
  opening: (_pair, terms, random) => fairOpening(terms, random),
};
