import type { IconName } from '../../../scenes/stage/icons.js';
import { Icon } from './Icon.js';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** `icon` shows the icon alone, with the label as its name and tooltip. */
  readonly appearance?: 'primary' | 'danger' | 'quiet' | 'icon';
  /** It keeps its place in the focus order, so a gamepad's cursor is never dropped. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** The focus starts here. */
  readonly start?: boolean;
  /** Made to be pressed again at once, as a stepper is. Others ignore the second tap of a pair. */
  readonly repeats?: boolean;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
}

export function Button({ label, icon, appearance, disabled, pressed, start, repeats, onClick }: ButtonProps) {
  const bare = appearance === 'icon';
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={bare ? 'button quiet bare' : `button ${appearance ?? ''}`}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-start={start ? '' : undefined}
      data-repeats={repeats ? '' : undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}
