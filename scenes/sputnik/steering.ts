import { isUpper, railAt, sideOf, type Rail } from '../../engine/arcade/sputnik/types.js';
import type { Control } from '../stage/services.js';

/** The letter printed at each rail's button. It names a key's position, so any layout works. */
export const RAIL_KEYS = ['Q', 'A', 'P', 'L'] as const;
export const RAIL_BY_CODE: Readonly<Record<string, Rail>> = { KeyQ: 0, KeyA: 1, KeyP: 2, KeyL: 3 };

export const VARIANT_BY_CODE: Readonly<Record<string, string>> = {
  Digit1: 'A',
  Numpad1: 'A',
  Digit2: 'B',
  Numpad2: 'B',
};

/** Where a control sends the net from `net`, or `null` if it is not one that steers. */
export function steer(net: Rail, { code, action }: Pick<Control, 'code' | 'action'>): Rail | null {
  if (action === 'left' || action === 'right') return railAt(action, isUpper(net));
  if (action === 'up' || action === 'down') return railAt(sideOf(net), action === 'up');
  return RAIL_BY_CODE[code ?? ''] ?? null;
}
