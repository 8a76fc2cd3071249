import { useEffect, useMemo } from 'preact/hooks';
import type { Control } from '../../../scenes/stage/services.js';
import { listen } from '../input/controls.js';
import { boardCursor, focused } from '../input/navigation.js';
import { LookBack } from '../table/look-back.js';
import type { Table } from '../table/table.js';

/** The ply that a control asks for, if it asks for one. */
function plyFor({ action, code }: Control, { ply, first, last }: LookBack): number | undefined {
  const shown = ply ?? last;
  if (action === 'previous' || code === 'Comma') return shown - 1;
  if (action === 'next' || code === 'Period') return shown + 1;
  if (code === 'Home') return first;
  if (code === 'End') return last;
  if (ply === null) return undefined;
  if (action === 'back') return last;
  // An earlier position has nothing to play, so the arrows can step in place of moving the cursor.
  if (focused() && !boardCursor()) return undefined;
  return action === 'left' ? shown - 1 : action === 'right' ? shown + 1 : undefined;
}

/** Looking back through a table's moves, which keys and bumpers also do. The board should draw its `state`. */
export function useLookBack(table: Table): LookBack {
  const lookBack = useMemo(() => new LookBack(table), [table]);
  useEffect(() => lookBack.follow(), [lookBack]);
  useEffect(
    () =>
      listen((control) => {
        if (control.phase === 'release' || control.ctrl || lookBack.first === lookBack.last) return false;
        const ply = plyFor(control, lookBack);
        if (ply !== undefined) lookBack.show(ply);
        return ply !== undefined;
      }),
    [lookBack],
  );
  return lookBack;
}
