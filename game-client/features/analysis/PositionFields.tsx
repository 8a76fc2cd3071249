import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import type { SetupError } from '../../../engine/turns/setup-error.js';
import { SIDES } from '../../../engine/turns/two-seats.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { notify } from '../../platform/ui/notify.js';
import { copyText } from '../../platform/ui/share.js';
import type { Choices } from '../../shell/play/choices.js';
import { OptionFields } from '../../shell/play/OptionFields.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Draft } from './draft.js';

export function faultText({ t }: Kit, { fault, values }: SetupError): string {
  const side = values.seat !== undefined && { side: t(`sides.${values.seat}`) };
  return t(`analysis:faults.${fault}`, { ...values, ...side });
}

export const copyFen = async ({ t }: Kit, fen: string): Promise<void> =>
  notify((await copyText(fen)) ? t('analysis:fen.copied') : fen);

/** The choices of a game's form that give these options. */
export function choicesIn({ optionFields }: GameDefinition, options: object): Choices {
  const values = new Map(Object.entries(options));
  return Object.fromEntries(
    optionFields.map(({ key, choices, initial }) => [
      key,
      choices.find(({ value }) => value === values.get(key))?.id ?? initial,
    ]),
  );
}

/** All that a position has besides its pieces, and the whole of it as a FEN. */
export function PositionFields({ kit, draft }: { kit: Kit; draft: Draft }) {
  const { game, look, t } = kit;
  const arrangement = draft.arrangement.value;
  const rights = draft.editor.rightsIn(arrangement);
  const choices = choicesIn(game, draft.options.value);
  const mark = (seat: number, alt = '') => <img src={look.sideMarks[seat]} alt={alt} />;
  return (
    <div class="position-fields">
      <label class="field fen-field">
        <span class="field-label">{t('analysis:fen.label')}</span>
        <input
          dir="ltr"
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          value={draft.typed.value?.text ?? draft.fen.value}
          aria-invalid={Boolean(draft.typed.value?.fault)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => draft.type(currentTarget.value)}
        />
        <Button
          appearance="icon"
          icon="copy"
          label={t('analysis:fen.copy')}
          onClick={() => void copyFen(kit, draft.fen.value)}
        />
      </label>
      <Choice
        label={t('analysis:editor.toMove')}
        options={SIDES.map((seat) => ({ id: String(seat), label: t(`sides.${seat}`), picture: mark(seat) }))}
        value={String(arrangement.toMove)}
        onChange={(id) => draft.change({ toMove: id === '0' ? 0 : 1 })}
      />
      {[...new Set(rights.map(({ group }) => group))].map((group) => (
        <Choice
          key={group}
          label={t(`analysis:rights.${group}`)}
          options={rights
            .filter((right) => right.group === group)
            .map(({ id, label, seat }) => ({
              id,
              label,
              picture: seat !== undefined && mark(seat, t(`sides.${seat}`)),
            }))}
          value={arrangement.rights}
          onChange={(id) => rights.filter((right) => right.id === id).forEach((right) => draft.toggle(right))}
        />
      ))}
      <OptionFields
        fields={game.optionFields}
        section="options"
        choices={choices}
        onChoose={(key, id) => draft.setOptions(optionsFrom(game, { ...choices, [key]: id }))}
        t={t}
      />
    </div>
  );
}
