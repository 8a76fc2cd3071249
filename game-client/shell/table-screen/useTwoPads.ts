import { computed, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import type { Control } from '../../../scenes/stage/services.js';
import { listen } from '../input/controls.js';
import { pluggedPads } from '../input/gamepads.js';
import { boardCursor, topDialog } from '../input/navigation.js';
import type { Table } from '../table/table.js';
import type { Kit } from './kit.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { afterPress, mayMove, NO_PADS, stillPlugged, type PadSides } from './pad-sides.js';

/** Two gamepads at a table where both seats are played from this screen. */
class TwoPads {
  readonly sides = signal(NO_PADS);
  /** The players' way out when a second pad is plugged in and nobody holds it. */
  readonly anySide = signal(false);
  readonly turn = computed(() => {
    const { seats, names, mover } = this.table.state.value;
    return seats.length === 2 && names.length === 2 ? mover : null;
  });
  readonly offered = computed(() => this.turn.value !== null && pluggedPads.value.length > 1);
  readonly inForce = computed(() => this.offered.value && !this.anySide.value);

  constructor(private readonly table: Table) {}

  open(): () => void {
    const stops = [
      listen((control) => !this.admits(control), { first: true }),
      pluggedPads.subscribe((plugged) => (this.sides.value = stillPlugged(this.sides.peek(), plugged))),
      this.keepCursors(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private admits({ pad, phase, action }: Control): boolean {
    const turn = this.turn.value;
    if (pad === null || turn === null || this.anySide.value) return true;
    if (phase === 'release' || action === 'menu') return true;
    if (phase === 'press') this.sides.value = afterPress(this.sides.value, pad, turn);
    return mayMove(this.sides.value, pluggedPads.value, pad, turn);
  }

  private keepCursors(): () => void {
    const cursors = new Map<Seat, HTMLElement>();
    let last: Seat | null = null;
    return this.turn.subscribe((turn) => {
      const cursor = boardCursor();
      if (last !== null && cursor) cursors.set(last, cursor);
      last = turn;
      if (turn === null || !this.inForce.peek()) return;
      // After the scene, which may itself send the cursor after the move.
      setTimeout(() => topDialog() ?? cursors.get(turn)?.focus({ preventScroll: true }));
    });
  }
}

interface Pads {
  /** For the players' cards, while each pad is held to its own side. */
  readonly padSides: PadSides | undefined;
  readonly padCommands: readonly ButtonProps[];
}

export function useTwoPads({ t }: Kit, table: Table): Pads {
  const pads = useMemo(() => new TwoPads(table), [table]);
  useEffect(() => pads.open(), [pads]);
  const { sides, anySide, offered, inForce } = pads;
  const onClick = () => {
    anySide.value = !anySide.value;
    sides.value = NO_PADS;
  };
  const label = t(anySide.value ? 'pads.ownSides' : 'pads.anySide');
  return {
    padSides: inForce.value ? sides.value : undefined,
    padCommands: offered.value ? [{ icon: 'pad', label, onClick }] : [],
  };
}
