import { at, sum } from '../../../../engine/core/lists.js';
import { Board } from '../../../../engine/turns/chess/board.js';
import { EMPTY, NOWHERE, SQUARES, WHITE } from '../../../../engine/turns/chess/codes.js';
import { Attacks } from '../../../../engine/turns/chess/master/attacks.js';
import { FULL_PROMISE, hunterOn, promiseOf } from '../../../../engine/turns/chess/master/endings.js';
import { materialOf } from '../../../../engine/turns/chess/master/evaluator.js';
import { stageOf } from '../../../../engine/turns/chess/master/layer.js';
import { inputOf, SQUARE_INPUTS, viewOf } from '../../../../engine/turns/chess/master/square-network.js';
import { THREAT_INPUTS, Threats } from '../../../../engine/turns/chess/master/threats.js';
import { isQuiet } from '../../../../engine/turns/chess/ordering.js';
import { expectedScore } from '../fit.js';
import { boardAfter, openingBoard, type Game } from './self-play.js';

/** The lead, in hundredths of a pawn, that stands for a score of 73%. */
export const SCALE = 170;
/** How much of a position's target is passed back from the next ply; the rest is its own search's verdict. */
const CARRY = 0.8;
const MOST_MEN = 32;

/** The inputs that are on, for each view that a layer takes of a position. */
export type Views = readonly (readonly number[])[];

/** A position, all of it for the side to move. */
export interface Lesson {
  readonly squares: Views;
  readonly threats: Views;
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
  private readonly movers: Uint8Array;
  private readonly targets: Float32Array;
  private readonly attacks = new Attacks();
  private readonly threats = new Threats();

  constructor(games: readonly Game[]) {
    const most = sum(games.map(({ scores }) => scores.length));
    this.men = new Uint16Array(MOST_MEN * most);
    this.movers = new Uint8Array(most);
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
    const { attacks, threats } = this;
    const men = [...this.men.subarray(MOST_MEN * index, MOST_MEN * (index + 1))].filter(Boolean);
    const side = at(this.movers, index);
    const target = at(this.targets, index);
    const board = new Board();
    for (const man of men) board.put(man & 0xff, man >> 8);
    board.begin(side, 0, NOWHERE, 0);
    threats.list(board, attacks.of(board));
    const views = [side, side ^ 1].map((viewer) => viewOf(viewer, board.kingOf(viewer)));
    return {
      squares: views.map((view) => [SQUARE_INPUTS, ...men.map((man) => inputOf(man >> 8, man & 0xff, view))]),
      threats: [[THREAT_INPUTS, ...threats.inputs.subarray(0, threats.count)]],
      stage: stageOf(board),
      material: materialOf(board),
      promise: promiseOf(board, target > 0.5 ? side : side ^ 1) / FULL_PROMISE,
      target,
    };
  }

  private add(board: Board, target: number): void {
    const occupied = SQUARES.filter((square) => board.pieceAt(square) !== EMPTY);
    const men = occupied.map((square) => (board.pieceAt(square) << 8) | square);
    const index = this.size++;
    this.men.set(men, MOST_MEN * index);
    this.movers[index] = board.side;
    this.targets[index] = target;
  }
}
