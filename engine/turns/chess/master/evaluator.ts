import type { Board } from '../board.js';
import { PAWN } from '../codes.js';
import { forceOf, huntScore, worthOf } from '../evaluate.js';
import { QUIET_PLY_LIMIT } from '../material.js';
import { FULL_PROMISE, hunterOn, promiseOf } from './endings.js';
import type { Attacks } from './attacks.js';
import { SquareNetwork } from './square-network.js';
import { ThreatNetwork } from './threat-network.js';
import { stageOf, type LayerWeights } from './layer.js';

export interface Weights {
  readonly squares: LayerWeights;
  readonly threats: LayerWeights;
  /** By stage: what the mover has with every unit at 0. */
  readonly offsets: readonly number[];
}

const CACHE_SIZE = 1 << 16;
/** Keeps a sure win above any position that only looks good. */
const HUNT_BONUS = 1000;

/** The mover's lead in men. The networks learn only the rest, so a lead larger than any that they have seen still counts. */
export const materialOf = (board: Board): number =>
  forceOf(board, board.side) -
  forceOf(board, board.side ^ 1) +
  worthOf(PAWN) * (board.count(board.side, PAWN) - board.count(board.side ^ 1, PAWN));

/** Judges positions, in hundredths of a pawn. */
export class Evaluator {
  /** In pairs: a key's high half, and the score. */
  private readonly cache = new Int32Array(2 * CACHE_SIZE);
  readonly squares: SquareNetwork;
  private readonly threats: ThreatNetwork;
  private readonly offsets: Int32Array;

  constructor({ squares, threats, offsets }: Weights) {
    this.squares = new SquareNetwork(squares);
    this.threats = new ThreatNetwork(threats);
    this.offsets = Int32Array.from(offsets);
  }

  /** For the side to move. `squares` must have followed the line that leads to `ply`. */
  evaluate(board: Board, ply: number, attacks: Attacks): number {
    const hunter = hunterOn(board);
    if (hunter >= 0) {
      const score = HUNT_BONUS + huntScore(board, hunter, forceOf(board, hunter));
      return hunter === board.side ? score : -score;
    }
    const { cache } = this;
    const entry = 2 * (board.keyLow & (CACHE_SIZE - 1));
    if (cache[entry] !== board.keyHigh) {
      cache[entry] = board.keyHigh;
      cache[entry + 1] = this.scoreOf(board, ply, attacks.of(board));
    }
    // A lead fades as the fifty moves run out, which makes the leader get on with it.
    const left = 2 * QUIET_PLY_LIMIT - board.quietPlies;
    return (Math.imul(cache[entry + 1] ?? 0, left) / (2 * QUIET_PLY_LIMIT)) | 0;
  }

  private scoreOf(board: Board, ply: number, attacks: Attacks): number {
    const lead =
      materialOf(board) +
      (this.offsets[stageOf(board)] ?? 0) +
      this.squares.leadAt(board, ply) +
      this.threats.leadAt(board, attacks);
    return (Math.imul(lead, promiseOf(board, lead > 0 ? board.side : board.side ^ 1)) / FULL_PROMISE) | 0;
  }
}
