import { range } from '../../../core/lists.js';
import { MAX_PLY, type Board } from '../board.js';
import { Table } from '../table.js';
import { Corrections } from './corrections.js';
import { Evaluator, type Weights } from './evaluator.js';
import { History } from './history.js';
import { Picker } from './picker.js';

/** What lasts from one move to the next. All of it is about positions, so it holds in any game. */
export class Memory {
  readonly history = new History();
  readonly corrections = new Corrections();
  private readonly pickers = range(MAX_PLY + 1).map((ply) => new Picker(this.history, ply));
  private readonly evaluator: Evaluator;
  readonly table: Table;

  constructor(weights: Weights, tableBits: number) {
    this.evaluator = new Evaluator(weights);
    this.table = new Table(tableBits);
  }

  /** To be told each move just before it is made. */
  follow(board: Board, move: number, ply: number): void {
    this.history.follow(board, move, ply);
    this.evaluator.squares.follow(board, move, ply);
  }

  /** For the side to move, at the end of the line that was followed. */
  evaluate(board: Board, ply: number): number {
    return this.evaluator.evaluate(board, ply, this.pickerAt(ply).attacks);
  }

  pickerAt(ply: number): Picker {
    const picker = this.pickers[ply];
    if (!picker) throw new RangeError(`The search cannot reach ply ${ply}.`);
    return picker;
  }
}
