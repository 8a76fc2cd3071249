import { at } from '../../core/lists.js';
import { pick, roll, shuffled, type Random } from '../../core/random.js';
import type { Computer, BudgetedLevel } from '../computer.js';
import { Board } from './board.js';
import { diagramOf } from './cells.js';
import { checkers } from './index.js';
import { RULE_SETS } from './rule-sets.js';
import { Search } from './search.js';
import { jumpedBy } from './squares.js';
import type { CheckersMove, CheckersState } from './types.js';

interface Style {
  readonly depth: number;
  /** The most that whim adds to a move's score, a man being 100. */
  readonly whim: number;
  /** The share of moves played without a look at the reply. */
  readonly careless: number;
}

const STYLES: Readonly<Record<BudgetedLevel, Style>> = {
  easy: { depth: 1, whim: 40, careless: 0.6 },
  normal: { depth: 3, whim: 14, careless: 0 },
  hard: { depth: 40, whim: 3, careless: 0 },
};

const CHILDS_GIFTS = 0.3;

/** A beginner grabs the most pieces and runs for a crown, whatever that leaves hanging. */
function carelessMove(board: Board, moves: readonly number[], random: Random): number {
  const appeal = (move: number) => 2 * board.taken(move) + Number(board.crowns(move));
  return at(
    shuffled(random, moves).sort((a, b) => appeal(b) - appeal(a)),
    0,
  );
}

export const computer: Computer<CheckersState, CheckersMove> = {
  version: 1,
  budgets: { easy: 200, normal: 4000, hard: 250_000 },

  chooseMove(view, { level, random, budget }) {
    const { depth, whim, careless } = STYLES[level];
    const board = new Board(RULE_SETS[view.rules], diagramOf(view));
    const moves = board.listMoves();
    if (random() < careless) return { path: board.pathOf(carelessMove(board, moves, random)) };
    const candidates = shuffled(random, moves).map((move) => ({ move, bias: roll(random, 0, whim) }));
    const best = new Search(board, view.counts.seen).best(candidates, {
      depth,
      shouldStop: (nodes) => nodes > budget,
    });
    return { path: board.pathOf(best) };
  },

  /** Any move, and now and then one that hands over a piece. */
  childsMove(view, random) {
    const moves = checkers.legalMoves(view);
    const isGift = (move: CheckersMove) => {
      const after = checkers.applyMove(view, move);
      return checkers.legalMoves(after).some(({ path }) => jumpedBy(after, path).length > 0);
    };
    const gifts = random() < CHILDS_GIFTS ? moves.filter(isGift) : [];
    return pick(random, gifts.length > 0 ? gifts : moves);
  },
};
