import { beginnersMove } from './beginner.js';
import { pick, roll, shuffled } from '../../core/random.js';
import type { Computer, BudgetedLevel } from '../computer.js';
import { boardOf, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { Search } from './search.js';
import type { ChessMove, ChessState } from './types.js';

/** One state of mind. Every level runs the same search, and differs only in these. */
interface Mood {
  readonly depth: number;
  readonly settles: boolean;
  /** The most that a move's score is raised at random, in hundredths of a pawn. */
  readonly whim: number;
  /** The share of the legal moves that it thinks of at all. */
  readonly sight: number;
}

/** Takes what it sees, and never asks what can be taken in return. */
const HASTY: Mood = { depth: 1, settles: false, whim: 110, sight: 0.6 };
/** Counts the captures that follow, but sees no fork, pin or threat of mate. */
const WARY: Mood = { depth: 1, settles: true, whim: 70, sight: 0.7 };
const STEADY: Mood = { depth: 2, settles: true, whim: 36, sight: 1 };
const DEEP: Mood = { depth: 30, settles: true, whim: 4, sight: 1 };

const HASTY_SHARE = 0.55;
/** For this many moves, even the best level varies its play. */
const OPENING_MOVES = 2;
const OPENING_WHIM = 24;

function moodOf(level: BudgetedLevel, { moveNumber, board }: ChessState, chance: number): Mood {
  if (level === 'easy') return chance < HASTY_SHARE ? HASTY : WARY;
  if (level === 'hard') return moveNumber <= OPENING_MOVES ? { ...DEEP, whim: OPENING_WHIM } : DEEP;
  // With few pieces left, two plies would shuffle about for ever.
  return board.replaceAll('.', '').length <= 8 ? { ...STEADY, depth: 4, whim: 8 } : STEADY;
}

export const computer: Computer<ChessState, ChessMove> = {
  version: 1,
  budgets: { easy: 4000, normal: 12_000, hard: 50_000 },

  chooseMove(state, { level, random, budget }) {
    const { depth, settles, whim, sight } = moodOf(level, state, random());
    const board = boardOf(state);
    const legal = shuffled(random, legalMovesOf(board));
    const candidates = legal
      .slice(0, Math.ceil(legal.length * sight))
      .map((move) => ({ move, whim: roll(random, 0, whim) }));
    return spellMove(new Search(board, state.seen, { depth, settles, nodes: budget }).bestOf(candidates));
  },

  childsMove: (state, random) => spellMove(pick(random, legalMovesOf(boardOf(state)))),
  beginnersMove: (state, random) => spellMove(beginnersMove(boardOf(state), random)),
};
