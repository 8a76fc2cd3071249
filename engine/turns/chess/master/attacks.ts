import { lowestBit } from '../../../core/bits.js';
import type { Board } from '../board.js';
import { BLACK, fromOf, indexOf, KING, moveOf, pieceOf, toOf, WHITE } from '../codes.js';
import { ANY, halfOf, squareOfBit } from '../occupancy.js';
import { Reach } from './reach.js';

/** In place of a kind: two men or more. */
export const TWICE = KING + 1;
/** More than a side can have: eight for each of its men. */
export const MOST_STRIKES = 128;

/** What each side attacks in one position. */
export class Attacks {
  private readonly sets = new Int32Array(2 * 16);
  private readonly strikes = new Int32Array(2 * MOST_STRIKES);
  private readonly strikeEnds = new Int32Array(2);
  private readonly reach = new Reach();
  private keyLow = 0;
  private keyHigh = 0;

  /** Does nothing if the position is the same as last time. */
  of(board: Board): this {
    // Both halves of the key, since another position's captures would be played on this one.
    if (this.keyHigh === board.keyHigh && this.keyLow === board.keyLow) return this;
    this.keyLow = board.keyLow;
    this.keyHigh = board.keyHigh;
    for (let side = WHITE; side <= BLACK; side++) this.find(board, side);
    return this;
  }

  /** Half of the squares that a side attacks with a kind of man, with `ANY` or `TWICE`. */
  by(side: number, kind: number, half: number): number {
    return this.sets[2 * pieceOf(side, kind) + half] ?? 0;
  }

  /** 1 or 0. */
  on(square: number, side: number, kind: number): number {
    return (this.by(side, kind, halfOf(square)) >> indexOf(square)) & 1;
  }

  /** 0 if a move neither leaves nor reaches a square that `side` attacks, and otherwise 1, 2 or both together. */
  along(move: number, side: number): number {
    return this.on(fromOf(move), side, ANY) | (this.on(toOf(move), side, ANY) << 1);
  }

  /** A side's attacks on enemy men are the moves `strikeAt(index)`, from `firstStrike` up to `strikesEnd`. */
  firstStrike(side: number): number {
    return side * MOST_STRIKES;
  }

  strikesEnd(side: number): number {
    return this.strikeEnds[side] ?? 0;
  }

  strikeAt(index: number): number {
    return this.strikes[index] ?? 0;
  }

  private find(board: Board, side: number): void {
    const { sets, reach } = this;
    const any = 2 * pieceOf(side, ANY);
    const twice = 2 * pieceOf(side, TWICE);
    const enemyLow = board.occupancy.setOf(pieceOf(side ^ 1, ANY), 0);
    const enemyHigh = board.occupancy.setOf(pieceOf(side ^ 1, ANY), 1);
    let end = this.firstStrike(side);
    let anyLow = 0;
    let anyHigh = 0;
    let twiceLow = 0;
    let twiceHigh = 0;
    for (let index = any + 2; index < twice; index++) sets[index] = 0;
    for (let slot = board.firstSlot(side), slotsEnd = board.slotsEnd(side); slot < slotsEnd; slot++) {
      const from = board.squareIn(slot);
      const piece = board.pieceAt(from);
      reach.find(board, piece, from);
      const { low, high } = reach;
      sets[2 * piece] = (sets[2 * piece] ?? 0) | low;
      sets[2 * piece + 1] = (sets[2 * piece + 1] ?? 0) | high;
      twiceLow |= anyLow & low;
      twiceHigh |= anyHigh & high;
      anyLow |= low;
      anyHigh |= high;
      end = this.addStrikes(from, 0, low & enemyLow, end);
      end = this.addStrikes(from, 1, high & enemyHigh, end);
    }
    sets[any] = anyLow;
    sets[any + 1] = anyHigh;
    sets[twice] = twiceLow;
    sets[twice + 1] = twiceHigh;
    this.strikeEnds[side] = end;
  }

  private addStrikes(from: number, half: number, victims: number, start: number): number {
    let end = start;
    for (let left = victims; left !== 0; left &= left - 1)
      this.strikes[end++] = moveOf(from, squareOfBit(half, lowestBit(left)));
    return end;
  }
}
