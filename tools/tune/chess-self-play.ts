import { pick, seededRandom } from '../../engine/core/random.js';
import type { Board } from '../../engine/turns/chess/board.js';
import { WHITE } from '../../engine/turns/chess/codes.js';
import { boardOf, diagramOf, readFen } from '../../engine/turns/chess/diagram.js';
import { legalMovesOf } from '../../engine/turns/chess/generate.js';
import { deepen } from '../../engine/turns/chess/master/deepen.js';
import { hunterOn } from '../../engine/turns/chess/master/endings.js';
import type { Memory } from '../../engine/turns/chess/master/memory.js';
import { NODES_A_POLL, Search } from '../../engine/turns/chess/master/search.js';
import { isDeadPosition, QUIET_PLY_LIMIT } from '../../engine/turns/chess/material.js';
import { isQuiet } from '../../engine/turns/chess/ordering.js';
import { OPENING_FEN } from '../../engine/turns/chess/state.js';
import type { Pair } from '../../engine/turns/contract.js';
import { expectedScore, sampleOf, type Sample } from './fit.js';

/** The lead, in hundredths of a pawn, that stands for a score of 73%. */
export const SCALE = 170;
const RANDOM_PLIES = 6;
/** A lead at which the game is called won, to save time. */
const DECISIVE = 1200;
/** How much of a position's result is passed back from the next ply; the rest is its own search's verdict. */
const CARRY = 0.9;

interface Step {
  /** The score that the search expected for White. */
  readonly expected: number;
  /** Only for a calm position, which the evaluation can be asked to judge. */
  readonly features: Float32Array | null;
}

export interface SelfPlay {
  /** For White. */
  readonly result: number;
  readonly samples: readonly Sample[];
}

/** A result alone is noisy, so each position is judged by the searches that followed it as well: TD(λ). */
function concluded(steps: readonly Step[], result: number): SelfPlay {
  const samples: Sample[] = [];
  let target = result;
  for (const { expected, features } of [...steps].reverse()) {
    target = CARRY * target + (1 - CARRY) * expected;
    if (features) samples.push(sampleOf(features, target));
  }
  return { result, samples };
}

const isDrawn = (board: Board, seen: readonly number[]): boolean =>
  isDeadPosition(board) ||
  board.quietPlies >= QUIET_PLY_LIMIT ||
  seen.filter((key) => key === board.key).length >= 2;

/** One game from a random opening. The memories, White's and Black's, bring their weights. */
export function playItself(memories: Pair<Memory>, seed: number, nodes: number): SelfPlay {
  const random = seededRandom(seed);
  const steps: Step[] = [];
  let board = boardOf(readFen(OPENING_FEN));
  let seen: number[] = [];
  for (let ply = 0; ; ply++) {
    const isWhite = board.side === WHITE;
    const legal = legalMovesOf(board);
    if (legal.length === 0 && board.inCheck()) return concluded(steps, isWhite ? 0 : 1);
    if (legal.length === 0 || isDrawn(board, seen)) return concluded(steps, 0.5);
    let move = pick(random, legal);
    if (ply >= RANDOM_PLIES) {
      const memory = memories[isWhite ? 0 : 1];
      let polls = 0;
      const search = new Search(board, seen, memory, () => ++polls * NODES_A_POLL >= nodes);
      const choice = deepen(
        search,
        legal.map((code) => ({ move: code, whim: 0 })),
      );
      const lead = isWhite ? choice.score : -choice.score;
      if (Math.abs(lead) >= DECISIVE) return concluded(steps, lead > 0 ? 1 : 0);
      move = choice.move;
      const isCalm = isQuiet(board, move) && !board.inCheck() && hunterOn(board) < 0;
      steps.push({
        expected: expectedScore(lead, SCALE),
        features: isCalm ? memory.evaluator.featuresOf(board) : null,
      });
    }
    seen.push(board.key);
    board.make(move);
    if (board.quietPlies === 0) seen = [];
    // A board remembers only so many moves.
    board = boardOf(diagramOf(board, 0));
  }
}
