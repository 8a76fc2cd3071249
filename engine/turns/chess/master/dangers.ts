import { fromOf, toOf } from '../codes.js';
import { halfOf, indexOf } from './sets.js';

/** The squares that the side which is not to move attacks. */
export class Dangers {
  private readonly halves = new Int32Array(2);

  set(low: number, high: number): void {
    this.halves[0] = low;
    this.halves[1] = high;
  }

  /** For a position that was not evaluated. */
  assumeAll(): void {
    this.set(-1, -1);
  }

  /** 0 if a move neither leaves nor reaches an attacked square, and otherwise 1, 2 or both together. */
  along(move: number): number {
    return this.at(fromOf(move)) | (this.at(toOf(move)) << 1);
  }

  private at(square: number): number {
    return ((this.halves[halfOf(square)] ?? 0) >>> indexOf(square)) & 1;
  }
}
