import { CELL_COUNT } from './cells.js';

/** Cells in the order that they were added, each at most once. */
export class CellList {
  size = 0;
  private readonly cells = new Int16Array(CELL_COUNT);
  private readonly isListed = new Uint8Array(CELL_COUNT);

  at(index: number): number {
    return this.cells[index] ?? 0;
  }

  add(cell: number): void {
    if (this.isListed[cell]) return;
    this.isListed[cell] = 1;
    this.cells[this.size++] = cell;
  }

  /** Forgets the cells that were added since it had this size. */
  cutTo(size: number): void {
    while (this.size > size) this.isListed[this.at(--this.size)] = 0;
  }
}
