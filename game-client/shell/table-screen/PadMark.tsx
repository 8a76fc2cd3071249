import './pad-mark.css';
import type { Words } from '../../../scenes/stage/services.js';
import { Icon } from '../../platform/ui/Icon.js';

/** On a player's card: the gamepad that plays this side, or that the side is free to take. */
export function PadMark({ pad, due, t }: { pad: number | null; due: boolean; t: Words }) {
  const label = pad === null ? t(due ? 'pads.press' : 'pads.free') : t('pads.held', { number: pad + 1 });
  return (
    <span class="pad-mark" data-free={pad === null} role="img" aria-label={label} title={label}>
      <Icon name="pad" />
      {pad === null ? due && <small>{label}</small> : pad + 1}
    </span>
  );
}
