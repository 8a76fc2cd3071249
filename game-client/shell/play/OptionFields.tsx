import type { OptionField } from '../../../engine/turns/contract.js';
import type { Words } from '../../../scenes/stage/services.js';
import { Choice } from '../../platform/ui/Choice.js';
import { chosenOf, type Choices } from './choices.js';

interface OptionFieldsProps {
  readonly fields: readonly OptionField[];
  /** Where their words are: `options` or `preferences`. */
  readonly section: string;
  readonly choices: Choices;
  readonly onChoose: (key: string, id: string) => void;
  readonly t: Words;
}

const idOf = ({ key, choices, initial }: OptionField, chosen: Choices): string =>
  chosenOf(
    choices.map(({ id }) => id),
    chosen[key],
    initial,
  );

/** Every field's id, with the initial one for whatever was not chosen. */
export const completeChoices = (fields: readonly OptionField[], chosen: Choices): Choices =>
  Object.fromEntries(fields.map((field) => [field.key, idOf(field, chosen)]));

export function OptionFields({ fields, section, choices, onChoose, t }: OptionFieldsProps) {
  return (
    <>
      {fields.map((field) => (
        <Choice
          key={field.key}
          label={t(`${section}.${field.key}.label`)}
          options={field.choices.map(({ id }) => ({ id, label: t(`${section}.${field.key}.${id}`) }))}
          value={idOf(field, choices)}
          onChange={(id) => onChoose(field.key, id)}
        />
      ))}
    </>
  );
}
