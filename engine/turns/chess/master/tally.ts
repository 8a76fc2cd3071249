/** More than nine queens and every pawn's terms could fill. */
const CAPACITY = 512;
const ROW_BITS = 11;

/** An entry's row: twice its term, plus the side that it counts for. */
export const rowOf = (entry: number): number => entry & ((1 << ROW_BITS) - 1);
export const timesOf = (entry: number): number => entry >> ROW_BITS;

/** The terms that an evaluation has counted and not yet weighed. */
export class Tally {
  readonly entries = new Int32Array(CAPACITY);
  size = 0;

  add(side: number, term: number, times: number): void {
    this.entries[this.size] = (times << ROW_BITS) | (term << 1) | side;
    // A count of 0 is written over. This is quicker than a branch that cannot be predicted.
    this.size += (0 - times) >>> 31;
  }
}
