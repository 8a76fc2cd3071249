import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/lists.js';
import type { DayLimits, Limits } from '../../../engine/playtime/allowance.js';
import { DAY_MINUTES } from '../../../engine/playtime/days.js';
import type { Child, ChildList } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { language } from '../../platform/words/words.js';
import { formatHour, formatMinutes, formatTime, notifyRefusal, t } from './words.js';
import '../../shell/play/clock-field.css';

export const DAY_KINDS = ['school', 'weekend'] as const;

const STEP = 15;
const USUAL = {
  school: { minutes: 60, hours: { from: 7 * 60, to: 20 * 60 } },
  weekend: { minutes: 120, hours: { from: 8 * 60, to: 21 * 60 } },
};

/** The names of a week that began on a Sunday. */
const weekdayName = (weekday: number) =>
  formatTime(Date.UTC(2023, 0, 1 + weekday), { timeZone: 'UTC', weekday: 'short' });

const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A brother's or sister's calendar, or else the likeliest. A host on UTC was seldom told where it stands. */
function firstDraft({ children, timeZone }: ChildList): Limits {
  const siblings = children.find(({ limits }) => limits)?.limits;
  return {
    ...USUAL,
    timeZone: siblings?.timeZone ?? (timeZone === 'UTC' ? deviceZone() : timeZone),
    weekendDays: siblings?.weekendDays ?? (language.value === 'fa' ? [4, 5] : [6, 0]),
  };
}

interface QuartersProps {
  readonly label: string;
  readonly minutes: number;
  readonly between: readonly [least: number, most: number];
  readonly format: (minutes: number) => string;
  readonly onChange: (minutes: number) => void;
}

/** A time in steps of a quarter of an hour. */
function Quarters({ label, minutes, between: [least, most], format, onChange }: QuartersProps) {
  const step = (icon: 'minus' | 'plus', to: number) => (
    <Button
      appearance="icon"
      icon={icon}
      label={t(`limits.${icon}`)}
      repeats
      disabled={to < least || to > most}
      onClick={() => onChange(to)}
    />
  );
  return (
    <div class="quarters" role="group" aria-label={label}>
      <span class="field-label">{label}</span>
      <div class="stepper">
        {step('minus', Math.ceil(minutes / STEP) * STEP - STEP)}
        <output>{format(minutes)}</output>
        {step('plus', Math.floor(minutes / STEP) * STEP + STEP)}
      </div>
    </div>
  );
}

interface DayFieldsProps {
  readonly kind: (typeof DAY_KINDS)[number];
  readonly value: DayLimits;
  readonly onChange: (value: DayLimits) => void;
}

function DayFields({ kind, value, onChange }: DayFieldsProps) {
  const { minutes, hours } = value;
  const parts = ['minutes', 'hours'] as const;
  return (
    <fieldset class="day-limits">
      <legend>{t(`limits.${kind}`)}</legend>
      <Choice
        label={t('limits.what')}
        options={parts.map((id) => ({ id, label: t(`limits.parts.${id}`) }))}
        value={parts.filter((part) => value[part] !== null)}
        onChange={(part) => onChange({ ...value, [part]: value[part] === null ? USUAL[kind][part] : null })}
      />
      {minutes !== null && (
        <Quarters
          label={t('limits.minutes')}
          minutes={minutes}
          between={[0, DAY_MINUTES]}
          format={formatMinutes}
          onChange={(minutes) => onChange({ ...value, minutes })}
        />
      )}
      {hours &&
        (['from', 'to'] as const).map((end) => (
          <Quarters
            key={end}
            label={t(`limits.${end}`)}
            minutes={hours[end]}
            between={end === 'from' ? [0, hours.to - 1] : [hours.from + 1, DAY_MINUTES]}
            format={formatHour}
            onChange={(time) => onChange({ ...value, hours: { ...hours, [end]: time } })}
          />
        ))}
    </fieldset>
  );
}

interface LimitsDialogProps {
  readonly child: Child;
  readonly family: ChildList;
  readonly onClose: () => void;
}

export function LimitsDialog({ child, family, onClose }: LimitsDialogProps) {
  const [limits, setLimits] = useState(() => child.limits ?? firstDraft(family));
  const [zones] = useState(() => [...new Set([limits.timeZone, family.timeZone, deviceZone()])]);
  const edit = (change: Partial<Limits>) => setLimits({ ...limits, ...change });
  const save = (limits: Limits | null) =>
    api('POST /admin/children/:id/limits', { id: child.id, body: { limits } }).then(onClose);
  const { weekendDays } = limits;
  const toggle = (day: number) =>
    weekendDays.includes(day) ? weekendDays.filter((each) => each !== day) : [...weekendDays, day];
  const footer = (
    <>
      {child.limits && (
        <Button label={t('limits.lift')} onClick={() => void save(null).catch(notifyRefusal)} />
      )}
      <Button
        appearance="primary"
        label={t('limits.save')}
        onClick={() => void save(limits).catch(notifyRefusal)}
      />
    </>
  );
  return (
    <Dialog
      title={t('limits.title', { name: child.name })}
      onClose={onClose}
      footer={footer}
      class="limits-dialog"
    >
      {DAY_KINDS.map((kind) => (
        <DayFields key={kind} kind={kind} value={limits[kind]} onChange={(day) => edit({ [kind]: day })} />
      ))}
      <Choice
        label={t('limits.weekendDays')}
        options={range(7).map((index) => ({
          id: String((index + 1) % 7),
          label: weekdayName((index + 1) % 7),
        }))}
        value={weekendDays.map(String)}
        onChange={(id) => edit({ weekendDays: toggle(Number(id)) })}
      />
      <Choice
        label={t('limits.zone')}
        options={zones.map((id) => ({
          id,
          label: t('limits.zoneNow', {
            zone: id,
            time: formatTime(Date.now(), { timeZone: id, timeStyle: 'short' }),
          }),
        }))}
        value={limits.timeZone}
        onChange={(timeZone) => edit({ timeZone })}
      />
    </Dialog>
  );
}
