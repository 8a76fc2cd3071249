import { MAX_PLY, type Board } from '../board.js';
import { NO_MOVE, promotionOf } from '../codes.js';
import { isMate, MATE } from '../mates.js';
import { priceOf } from './exchange.js';
import type { Memory } from './memory.js';

/** In place of a static evaluation. */
export const IN_CHECK = -MATE;
/** How far off a rough figure may be. */
const ROUGH_MARGIN = 220;
/** Even a useless move hands over the turn, which costs about this much. */
const TURN_WORTH = 30;
/** With no more men than this, what is known of endings may overturn a count of material. */
const FEW_MEN = 4;

/** How the side to move stands at each ply of the line being searched, before any search of its own. */
export class StaticEvals {
  private readonly scores = new Int32Array(MAX_PLY).fill(IN_CHECK);
  /** What the move that led to each ply took or promoted to. */
  private readonly losses = new Int32Array(MAX_PLY);
  private readonly pawnKeys = new Int32Array(MAX_PLY);

  constructor(
    private readonly board: Board,
    private readonly memory: Memory,
  ) {}

  /** To be told each move just before it is made. */
  follow(move: number, ply: number): void {
    this.losses[ply + 1] =
      move === NO_MOVE ? 0 : priceOf(this.board.victimOf(move)) + priceOf(promotionOf(move));
  }

  at(ply: number): number {
    return this.scores[ply] ?? 0;
  }

  isImproving(ply: number): boolean {
    return ply < 2 || this.at(ply) > this.at(ply - 2);
  }

  followsQuietMove(ply: number): boolean {
    return this.losses[ply] === 0;
  }

  /** Finds the static evaluation at `ply`, and the dangers there. */
  judge(ply: number, depth: number, alpha: number, inCheck: boolean): number {
    const { board } = this;
    const { evaluator, corrections, history } = this.memory;
    const { dangers } = this.memory.pickerAt(ply);
    const before = this.at(ply - 1);
    const rough = 0 - before - (this.losses[ply] ?? 0);
    // Halfway through an exchange, a side is so far behind that a rough figure will do.
    const isFarBehind = depth <= 0 && before !== IN_CHECK && rough + ROUGH_MARGIN <= alpha && !isMate(alpha);
    if (inCheck || (isFarBehind && board.menOf(board.side) > FEW_MEN)) {
      dangers.assumeAll();
      return (this.scores[ply] = inCheck ? IN_CHECK : rough + (ROUGH_MARGIN >> 2));
    }
    const plain = evaluator.evaluate(board, dangers);
    const pawnKey = (this.pawnKeys[ply] = evaluator.pawnKey ^ board.side);
    const staticEval = (this.scores[ply] =
      plain + corrections.correctionFor(pawnKey, history.arrivalAt(ply)));
    if (depth > 0 && before !== IN_CHECK && this.followsQuietMove(ply))
      history.noteGain(ply, TURN_WORTH - before - staticEval);
    return staticEval;
  }

  /** A search of this depth has shown the static evaluation to be off. */
  correct(ply: number, found: number, depth: number): void {
    const { corrections, history } = this.memory;
    corrections.learn(this.pawnKeys[ply] ?? 0, history.arrivalAt(ply), found - this.at(ply), depth);
  }
}
