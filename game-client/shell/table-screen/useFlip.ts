import { signal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/turns/contract.js';
import { listen } from '../input/controls.js';
import { ownSeat, type Table } from '../table/table.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import type { Kit } from './kit.js';

interface Flip {
  readonly flipped: ReadonlySignal<boolean>;
  /** None for a board that does not flip. */
  readonly flipCommands: readonly ButtonProps[];
}

/** Flipping the board by a button, F or the gamepad's Y. Each game begins unflipped. */
export function useFlip({ look, t }: Kit, table: Table, facing?: Seat): Flip {
  const flipped = useMemo(() => signal(false), [table]);
  const flips = look.flips === true || table.state.value.phase === 'replay';
  const flip = table.flip ?? (() => void (flipped.value = !flipped.value));
  useEffect(
    () =>
      listen(({ action, code, ctrl, phase }) => {
        if (!flips || phase !== 'press' || ctrl || (code !== 'KeyF' && action !== 'aux')) return false;
        flip();
        return true;
      }),
    [table],
  );
  useEffect(() => {
    if (facing === undefined || !look.flips) return undefined;
    const before = flipped.peek();
    flipped.value = facing !== (ownSeat(table.state.peek()) ?? 0);
    return () => void (flipped.value = before);
  }, [flipped, facing]);
  return { flipped, flipCommands: flips ? [{ icon: 'flip', label: t('flip'), onClick: flip }] : [] };
}
