import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface ChoiceOption<Id> {
  readonly id: Id;
  readonly label: string;
  readonly picture?: ComponentChildren;
}

interface ChoiceProps<Id> {
  readonly label: string;
  readonly options: readonly ChoiceOption<Id>[];
  /** A list, where several can be chosen. */
  readonly value: Id | readonly Id[] | undefined;
  readonly onChange: (id: Id) => void;
}

/** A row of chips, one of them chosen. */
export function Choice<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>) {
  const labelId = useId();
  return (
    <div class="choice" role="group" aria-labelledby={labelId}>
      <span class="field-label" id={labelId}>
        {label}
      </span>
      <div class="chips">
        {options.map(({ id, label, picture }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={[value].flat().some((chosen) => chosen === id)}
            onClick={() => onChange(id)}
          >
            {picture}
            <span>{label}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
