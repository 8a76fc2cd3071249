import { signal } from '@preact/signals';
import { foresee, type Step } from '../../../engine/turns/step.js';
import type { Table, TableState } from './table.js';

interface Draft {
  readonly step: Step;
  /** How many moves had been played. */
  readonly ply: number;
  readonly settle: (isWanted: boolean) => void;
}

/** A move that is on the board but not yet played, for a member who confirms each one or is warned of this one. */
export class DraftMove {
  private readonly draft = signal<Draft | null>(null);

  constructor(
    private readonly table: Table,
    /** Whether a move is asked about even though its player confirms none, or has confirmed it already. */
    readonly doubts: (move: object) => boolean = () => false,
  ) {}

  get step(): Step | undefined {
    return this.isOutdated ? undefined : this.draft.value?.step;
  }

  get isOpen(): boolean {
    return this.draft.value !== null;
  }

  /** The game has gone on without it, as after a takeback or a fallen flag. */
  get isOutdated(): boolean {
    const { mover, feed } = this.table.state.value;
    return this.isOpen && (mover === null || feed.length !== this.draft.value?.ply);
  }

  /** Shows the move, and resolves to whether its player wants it. A roll has nothing to show, and is wanted. */
  ask(move: object): Promise<boolean> {
    const { view, mover, feed } = this.table.state.value;
    if (this.isOpen || mover === null) return Promise.resolve(false);
    return new Promise((settle) => {
      const step = foresee(this.table.game, view, mover, move);
      if (step) this.draft.value = { step, ply: feed.length, settle };
      else settle(true);
    });
  }

  /** The draft stays on the board until the table has the move, so that the piece does not go back and forth. */
  answer(isWanted: boolean): void {
    const draft = this.draft.peek();
    draft?.settle(isWanted);
    queueMicrotask(() => this.draft.peek() === draft && (this.draft.value = null));
  }

  /** A state with the draft played in it. */
  over(state: TableState): TableState {
    const draft = this.draft.value;
    if (!draft || this.isOutdated) return state;
    const { state: view, event } = draft.step;
    return { ...state, view, feed: [...state.feed, event], mover: null, suggestion: undefined };
  }
}
