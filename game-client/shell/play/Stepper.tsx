import { useId } from 'preact/hooks';
import { clamp } from '../../../scenes/stage/geometry.js';
import { Button } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';
import './stepper.css';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** How far a button goes from this number. Any other can be typed. */
  readonly strideFrom: (value: number) => number;
  readonly onChange: (value: number) => void;
}

/** A whole number between two buttons. */
export function Stepper({ label, value, least, most, strideFrom, onChange }: StepperProps) {
  const id = useId();
  const [down, up] = [strideFrom(value - 1), strideFrom(value)];
  const set = (wanted: number) => onChange(clamp(Math.round(wanted), least, most));
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="stepper">
        <Button
          appearance="icon"
          repeats
          icon="minus"
          label={t('table:clock.less', { what: label })}
          disabled={value <= least}
          onClick={() => set(Math.floor((value - 1) / down) * down)}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={least}
          max={most}
          value={value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget: { valueAsNumber } }) => valueAsNumber >= least && set(valueAsNumber)}
          onBlur={({ currentTarget }) => (currentTarget.value = String(value))}
        />
        <Button
          appearance="icon"
          repeats
          icon="plus"
          label={t('table:clock.more', { what: label })}
          disabled={value >= most}
          onClick={() => set(Math.floor(value / up) * up + up)}
        />
      </div>
    </div>
  );
}
