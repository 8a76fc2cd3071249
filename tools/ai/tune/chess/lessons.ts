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
  /** Two to a position: the mover's and the other's. */
  private readonly views: Uint8Array;
  private readonly materials: Int16Array;
  private readonly promises: Float32Array;
  private readonly targets: Float32Array;

  constructor(games: readonly Game[]) {
    const most = sum(games.map(({ scores }) => scores.length));
    this.men = new Uint16Array(MOST_MEN * most);
    this.views = new Uint8Array(2 * most);
    this.materials = new Int16Array(most);
    this.promises = new Float32Array(most);
    this.targets = new Float32Array(most);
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
    const men = [...this.men.subarray(MOST_MEN * index, MOST_MEN * (index + 1))].filter(Boolean);
    const inputsIn = (view: number) => [ALWAYS, ...men.map((man) => inputOf(man >> 8, man & 0xff, view))];
    return {
      inputs: [inputsIn(at(this.views, 2 * index)), inputsIn(at(this.views, 2 * index + 1))],
      stage: stageOf(men.length),
      material: at(this.materials, index),
      promise: at(this.promises, index),
      target: at(this.targets, index),
    };
  }

  private add(board: Board, target: number): void {
    const { side } = board;
    const occupied = SQUARES.filter((square) => board.pieceAt(square) !== EMPTY);
    const men = occupied.map((square) => (board.pieceAt(square) << 8) | square);
    const views = [side, side ^ 1].map((viewer) => viewOf(viewer, board.kingOf(viewer)));
    const index = this.size++;
    this.men.set(men, MOST_MEN * index);
    this.views.set(views, 2 * index);
    this.materials[index] = materialOf(board);
    this.promises[index] = promiseOf(board, target > 0.5 ? side : side ^ 1) / FULL_PROMISE;
    this.targets[index] = target;
  }
}
