import { range } from '../../../core/lists.js';
import { MAX_PLY } from '../board.js';
import { Table } from '../table.js';
import { Corrections } from './corrections.js';
import { Evaluator } from './evaluator.js';
import { History } from './history.js';
import { Network, type Weights } from './network.js';
import { Picker } from './picker.js';

/** What lasts from one move to the next. All of it is about positions, so it holds in any game. */
export class Memory {
  readonly history = new History();
  readonly corrections = new Corrections();
  private readonly pickers = range(MAX_PLY + 1).map((ply) => new Picker(this.history, ply));
  readonly network: Network;
  readonly evaluator: Evaluator;
  readonly table: Table;

  constructor(weights: Weights, tableBits: number) {
    this.network = new Network(weights);
    this.evaluator = new Evaluator(this.network);
    this.table = new Table(tableBits);
  }

  pickerAt(ply: number): Picker {
    const picker = this.pickers[ply];
    if (!picker) throw new RangeError(`The search cannot reach ply ${ply}.`);
    return picker;
  }
}
