import { at, sum } from '../../../../engine/core/lists.js';
import type { Board } from '../../../../engine/turns/chess/board.js';
import { EMPTY, SQUARES, WHITE } from '../../../../engine/turns/chess/codes.js';
import { FULL_PROMISE, hunterOn, promiseOf } from '../../../../engine/turns/chess/master/endings.js';
import { materialOf } from '../../../../engine/turns/chess/master/evaluator.js';
import { ALWAYS, inputOf, stageOf, viewOf } from '../../../../engine/turns/chess/master/network.js';
import { isQuiet } from '../../../../engine/turns/chess/ordering.js';
import type { Pair } from '../../../../engine/turns/two-seats.js';
import { expectedScore } from '../fit.js';
import { boardAfter, openingBoard, type Game } from './self-play.js';

/** The lead, in hundredths of a pawn, that stands for a score of 73%. */
export const SCALE = 170;
/** How much of a position's target is passed back from the next ply; the rest is its own search's verdict. */
const CARRY = 0.8;
const MOST_MEN = 32;

/** A position, all of it for the side to move. */
export interface Lesson {
  /** Those that are on, in the mover's view and in the other. */
  readonly inputs: Pair<readonly number[]>;
  readonly stage: number;
  readonly material: number;
  /** The share of a lead that counts. */
  readonly promise: number;
  /** What the mover went on to make of it, from 0 to 1. */
  readonly target: number;
}

/** By ply, for White. A result alone is noisy, so each position is judged by the searches that followed it: TD(λ). */
function targetsOf({ moves, scores, result }: Game): number[] {
  const targets: number[] = [];
  let carried = result;
  [...scores].reverse().forEach((score, back) => {
    carried = CARRY * carried + (1 - CARRY) * expectedScore(score, SCALE);
    targets[moves.length - 1 - back] = carried;
  });
  return targets;
}

/** The calm positions of games. There may be tens of millions, so they are kept as rows of numbers. */
export class Lessons {
  size = 0;
  /** A piece above its square for each man, and then zeros. */
  private readonly men: Uint16Array;
  /** Five to a row: the two views, the material, the promise and the target. */
  private readonly facts: Float32Array;

  constructor(games: readonly Game[]) {
    const most = sum(games.map(({ scores }) => scores.length));
    this.men = new Uint16Array(MOST_MEN * most);
    this.facts = new Float32Array(5 * most);
    for (const game of games) {
      const targets = targetsOf(game);
      let board = openingBoard();
      game.moves.forEach((move, ply) => {
        const target = targets[ply];
        if (target !== undefined && isQuiet(board, move) && !board.inCheck() && hunterOn(board) < 0)
          this.add(board, board.side === WHITE ? target : 1 - target);
        board = boardAfter(board, move);
      });
    }
  }

  at(index: number): Lesson {
    const fact = (place: number) => at(this.facts, 5 * index + place);
    const men = [...this.men.subarray(MOST_MEN * index, MOST_MEN * (index + 1))].filter(Boolean);
    const inputsIn = (view: number) => [ALWAYS, ...men.map((man) => inputOf(man >> 8, man & 0xff, view))];
    return {
      inputs: [inputsIn(fact(0)), inputsIn(fact(1))],
      stage: stageOf(men.length),
      material: fact(2),
      promise: fact(3),
      target: fact(4),
    };
  }

  private add(board: Board, target: number): void {
    const { side } = board;
    const occupied = SQUARES.filter((square) => board.pieceAt(square) !== EMPTY);
    const men = occupied.map((square) => (board.pieceAt(square) << 8) | square);
    const views = [side, side ^ 1].map((viewer) => viewOf(viewer, board.kingOf(viewer)));
    const promise = promiseOf(board, target > 0.5 ? side : side ^ 1) / FULL_PROMISE;
    this.men.set(men, MOST_MEN * this.size);
    this.facts.set([...views, materialOf(board), promise, target], 5 * this.size++);
  }
}
