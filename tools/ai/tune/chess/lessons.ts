import { hunterOn } from '../../../../engine/turns/chess/master/endings.js';
import type { Evaluator, Features } from '../../../../engine/turns/chess/master/evaluator.js';
import { isQuiet } from '../../../../engine/turns/chess/ordering.js';
import { expectedScore } from '../fit.js';
import { boardAfter, openingBoard, type Game } from './self-play.js';

/** The lead, in hundredths of a pawn, that stands for a score of 73%. */
export const SCALE = 170;
/** How much of a position's target is passed back from the next ply; the rest is its own search's verdict. */
const CARRY = 0.83;

export interface Lesson extends Features {
  /** What White went on to make of it, from 0 to 1. */
  readonly target: number;
}

/** The calm positions of a game. A result alone is noisy, so each is judged by the searches that followed it: TD(λ). */
export function lessonsOf({ moves, scores, result }: Game, evaluator: Evaluator): Lesson[] {
  const targets: number[] = [];
  let carried = result;
  [...scores].reverse().forEach((score, back) => {
    carried = CARRY * carried + (1 - CARRY) * expectedScore(score, SCALE);
    targets[moves.length - 1 - back] = carried;
  });

  const lessons: Lesson[] = [];
  let board = openingBoard();
  moves.forEach((move, ply) => {
    const target = targets[ply];
    if (target !== undefined && isQuiet(board, move) && !board.inCheck() && hunterOn(board) < 0) {
      const { entries, early, late } = evaluator.featuresOf(board);
      lessons.push({ entries, early, late, target });
    }
    board = boardAfter(board, move);
  });
  return lessons;
}
