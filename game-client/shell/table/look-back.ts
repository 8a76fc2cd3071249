import { batch, computed, effect, signal } from '@preact/signals';
import type { Position } from '../../../engine/turns/contract.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { Table, TableState } from './table.js';

interface Past {
  readonly ply: number;
  readonly view: Position;
}

/** An earlier position of a game that goes on meanwhile. A ply counts the moves that had been played. */
export class LookBack {
  /** What the board draws: the table's own state, or an earlier one in which nobody can move. */
  readonly state = computed(() => this.describe());

  private readonly wanted = signal<number | null>(null);
  private readonly past = signal<Past | null>(null);
  private readonly setUpMoves = computed(
    () => this.table.state.value.feed.filter((event) => this.table.game.setsUp?.(event)).length,
  );

  constructor(private readonly table: Table) {}

  /** The ply asked for, or `null` for the present. */
  get ply(): number | null {
    return this.wanted.value;
  }

  /** The earliest ply that can be shown. It equals `last` where there is nothing to look back at. */
  get first(): number {
    // Where all move at once, the order of the moves tells no story.
    return !this.table.viewAt || this.table.game.phaseOf ? this.last : this.setUpMoves.value;
  }

  /** The ply of the present. */
  get last(): number {
    return this.table.state.value.feed.length;
  }

  readonly show = (asked: number | null): void => {
    const ply = Math.max(this.first, asked ?? this.last);
    if (ply >= this.last) return batch(() => void (this.wanted.value = this.past.value = null));
    this.wanted.value = ply;
    this.table.viewAt?.(ply).then(
      (view) => this.ply === ply && (this.past.value = { ply, view }),
      (error: unknown) => {
        if (this.ply !== ply) return;
        this.wanted.value = this.past.value?.ply ?? null;
        notifyError(error);
      },
    );
  };

  readonly step = (by: number): void => this.show((this.ply ?? this.last) + by);

  /** Returns to the present after a takeback and at the game's end, until the returned function is called. */
  follow(): () => void {
    let before = this.table.state.peek();
    return effect(() => {
      const now = this.table.state.value;
      const hasTurned = now.feed.length < before.feed.length || now.phase !== before.phase;
      before = now;
      if (hasTurned) this.show(null);
    });
  }

  private describe(): TableState {
    const [present, past] = [this.table.state.value, this.past.value];
    if (!past) return present;
    return {
      ...present,
      phase: 'replay',
      view: past.view,
      feed: present.feed.slice(0, past.ply),
      mover: null,
      suggestion: undefined,
    };
  }
}
