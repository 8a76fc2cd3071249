import { useEffect, useRef } from 'preact/hooks';
import type { Control } from '../../../scenes/stage/services.js';
import { listen } from '../../shell/input/controls.js';
import type { ButtonProps } from '../../platform/ui/Button.js';

type Shortcut = 'undo' | 'hint' | 'previous' | 'next';

function shortcutOf({ action, code, ctrl }: Control): Shortcut | undefined {
  if (ctrl) return code === 'KeyZ' ? 'undo' : undefined;
  if (code === 'KeyU' || action === 'alt') return 'undo';
  if (code === 'KeyH' || action === 'aux') return 'hint';
  return action === 'previous' || action === 'next' ? action : undefined;
}

/** Presses these buttons by key or gamepad, unless the sheet wants the control for itself. */
export function useShortcuts(buttons: Partial<Record<Shortcut, ButtonProps>>): void {
  const latest = useRef(buttons);
  latest.current = buttons;
  useEffect(
    () =>
      listen(
        (control) => {
          const shortcut = shortcutOf(control);
          const button = shortcut && latest.current[shortcut];
          if (button && control.phase === 'press' && !button.disabled) button.onClick?.();
          return button !== undefined;
        },
        { last: true },
      ),
    [],
  );
}
