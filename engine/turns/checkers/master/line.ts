import { countBits } from '../../../core/bits.js';
import { BLACK, KING, PIECE_LETTERS, WHITE } from '../cells.js';
import { RULE_SETS, type RuleSet, type RuleSetId } from '../rule-sets.js';
import type { CheckersState } from '../types.js';
import { DIAGONAL, turned } from './bits.js';
import { CROWNING, fromOf, toOf } from './moves.js';

export const MAX_PLY = 120;

// A frame holds a position as the mover sees it, then as the other side does, then what the draw rules count.
export const OWN = 0;
export const FOES = 1;
export const KINGS = 2;
export const OTHER_VIEW = 3;
const KING_PLIES = 6;
const SAME_FORCES = 7;
/** −1 while that count does not run. */
const DIAGONAL_PLIES = 8;
const FRAME = 9;

/** The mover's view and then the other side's. */
function viewsOf(diagram: string): number[] {
  let [white, black, kings] = [0, 0, 0];
  for (let square = 0; square < 32; square++) {
    const piece = PIECE_LETTERS.indexOf(diagram.charAt(square));
    if (piece & WHITE) white |= 1 << square;
    if (piece & BLACK) black |= 1 << square;
    if (piece & KING) kings |= 1 << square;
  }
  const [whites, blacks] = [[white, black, kings], [black, white, kings].map(turned)];
  return diagram.endsWith('0') ? [...whites, ...blacks] : [...blacks, ...whites];
}

/** The positions from the last irreversible move of a game to the one being searched, as bitboards. */
export class Line {
  readonly frames: Int32Array;
  readonly rules: RuleSet;
  /** Where the present position's frame begins. */
  here: number;
  private readonly id: RuleSetId;

  constructor(state: CheckersState) {
    const { seen, sameForces, diagonal } = state.counts;
    this.id = state.rules;
    this.rules = RULE_SETS[state.rules];
    this.frames = new Int32Array((seen.length + MAX_PLY) * FRAME);
    this.here = (seen.length - 1) * FRAME;
    seen.forEach((diagram, index) => this.frames.set(viewsOf(diagram), index * FRAME));
    this.frames.set([seen.length - 1, sameForces, diagonal ?? -1], this.here + KING_PLIES);
  }

  /** Plies since a man moved or a piece was taken. */
  get kingPlies(): number {
    return this.frames[this.here + KING_PLIES] ?? 0;
  }

  make(move: number, taken: number): void {
    const { frames, here } = this;
    const next = (this.here = here + FRAME);
    const from = 1 << fromOf(move);
    const to = 1 << toOf(move);
    const kings = frames[here + KINGS] ?? 0;
    const landsKing = (kings & from) !== 0 || (move & CROWNING) !== 0;
    frames[next + OTHER_VIEW + OWN] = (frames[here + OWN] ?? 0) ^ from ^ to;
    frames[next + OTHER_VIEW + FOES] = (frames[here + FOES] ?? 0) ^ taken;
    frames[next + OTHER_VIEW + KINGS] = (kings & ~(from | taken)) | (landsKing ? to : 0);

    const left = 1 << (31 - fromOf(move));
    const reached = 1 << (31 - toOf(move));
    const lost = turned(taken);
    frames[next + OWN] = (frames[here + OTHER_VIEW + OWN] ?? 0) ^ lost;
    frames[next + FOES] = (frames[here + OTHER_VIEW + FOES] ?? 0) ^ left ^ reached;
    frames[next + KINGS] =
      ((frames[here + OTHER_VIEW + KINGS] ?? 0) & ~(left | lost)) | (landsKing ? reached : 0);

    const forcesChange = taken !== 0 || (move & CROWNING) !== 0;
    const diagonal = forcesChange ? -1 : (frames[here + DIAGONAL_PLIES] ?? 0);
    frames[next + KING_PLIES] = taken === 0 && kings & from ? (frames[here + KING_PLIES] ?? 0) + 1 : 0;
    frames[next + SAME_FORCES] = forcesChange ? 0 : (frames[here + SAME_FORCES] ?? 0) + 1;
    frames[next + DIAGONAL_PLIES] = kings && this.diagonalCountRuns(diagonal >= 0) ? diagonal + 1 : -1;
  }

  unmake(): void {
    this.here -= FRAME;
  }

  /** One of a family of hashes, chosen by an odd `salt`. */
  hash(salt: number): number {
    const { frames, here } = this;
    let hash = Math.imul(frames[here + OWN] ?? 0, salt);
    hash = Math.imul(hash ^ (hash >>> 15) ^ (frames[here + FOES] ?? 0), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ (frames[here + KINGS] ?? 0), salt);
    return Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  }

  repeats(): boolean {
    const { frames, here, kingPlies } = this;
    for (let back = 4; back <= kingPlies; back += 2) {
      const then = here - back * FRAME;
      if (
        frames[then + OWN] === frames[here + OWN] &&
        frames[then + FOES] === frames[here + FOES] &&
        frames[then + KINGS] === frames[here + KINGS]
      )
        return true;
    }
    return false;
  }

  /** What `nearestDraw` counts down: it has to agree with that. */
  pliesToDraw(): number {
    const { frames, here } = this;
    let left = this.rules.kingPlies - this.kingPlies;
    const diagonal = frames[here + DIAGONAL_PLIES] ?? 0;
    if (diagonal >= 0) left = Math.min(left, (this.id === 'russian' ? 10 : 26) - diagonal);
    const kings = frames[here + KINGS] ?? 0;
    const own = frames[here + OWN] ?? 0;
    const foes = frames[here + FOES] ?? 0;
    if (!(kings & own) || !(kings & foes) || this.id !== 'russian') return left;
    const pieces = countBits(own | foes);
    const isHunt = !(own & (own - 1)) || !(foes & (foes - 1));
    let limit = pieces <= 5 ? 60 : 120;
    if (isHunt && pieces <= 3) limit = 10;
    else if (isHunt && countBits(kings) > 3) limit = 30;
    else if (pieces > 7) return left;
    return Math.min(left, limit - (frames[here + SAME_FORCES] ?? 0));
  }

  private diagonalCountRuns(wasRunning: boolean): boolean {
    const { frames, here } = this;
    const own = frames[here + OWN] ?? 0;
    const all = own | (frames[here + FOES] ?? 0);
    if (!this.rules.kingsFly || countBits(all) !== 4) return false;
    const kings = frames[here + KINGS] ?? 0;
    const prey = countBits(own) === 1 ? own : all ^ own;
    if (countBits(prey) !== 1 || !(prey & kings)) return false;
    if (this.id === 'russian') return (all & DIAGONAL) === prey && kings !== prey;
    return kings === all && (wasRunning || ((all ^ prey) & DIAGONAL) !== 0);
  }
}
