import { type GameDefinition } from '../../../engine/turns/contract.js';
import { takesClock } from '../../../engine/turns/form-options.js';
import { CLOCK_LIMITS, clockId, clockNamed, clockOf } from '../../../engine/turns/time-control.js';
import type { ClockPart, TimeControl } from '../../../engine/turns/time-control.js';
import { shortClockText } from '../../../scenes/turns/clock-words.js';
import { Choice } from '../../platform/ui/Choice.js';
import { t } from '../../platform/words/words.js';
import type { Choices } from './choices.js';
import { Stepper } from './Stepper.js';
import './clock-field.css';

const NO_CLOCK = 'none';
const OTHER = 'other';
/** Where setting a clock by hand starts from. */
const NO_PRESET: TimeControl = { minutes: 20, increment: 5 };

const PRESETS: readonly TimeControl[] = [
  { minutes: 1, increment: 0 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 0 },
  { minutes: 10, increment: 0 },
  { minutes: 15, increment: 10 },
  { minutes: 30, increment: 0 },
  { days: 1 },
  { days: 3 },
];

/** The choices for people who sit down together, to whom a remembered clock of days is no clock. */
export const withoutDays = (choices: Choices): Choices =>
  'days' in (clockNamed(choices.clock) ?? {}) ? { ...choices, clock: NO_CLOCK } : choices;

/** The buttons take longer strides among large numbers. */
const strideFrom = (value: number): number => (value < 20 ? 1 : value < 60 ? 5 : 15);

interface ClockStepperProps {
  readonly part: ClockPart;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

const ClockStepper = ({ part, ...number }: ClockStepperProps) => (
  <Stepper
    {...number}
    {...CLOCK_LIMITS[part]}
    label={t(`table:clock.parts.${part}`)}
    strideFrom={strideFrom}
  />
);

interface ClockFieldProps {
  readonly game: GameDefinition;
  /** As the form's choices give them. */
  readonly options: object;
  /** The players are apart, so a move may take days. */
  readonly offersDays?: boolean;
  readonly onChoose: (key: string, id: string) => void;
}

/** The usual clocks at one tap, and the numbers of the chosen one to change. Nothing where no clock fits. */
export function ClockField({ game, options, offersDays, onChoose }: ClockFieldProps) {
  if (!takesClock(game, options)) return null;
  const clock = clockOf(options);
  const choose = (next: TimeControl) => onChoose('clock', clockId(next));
  const presets = PRESETS.filter((preset) => offersDays || !('days' in preset));
  const isPreset = clock && presets.some((preset) => clockId(preset) === clockId(clock));
  return (
    <div class="clock-field">
      <Choice
        label={t('table:clock.label')}
        options={[
          { id: NO_CLOCK, label: t('table:clock.none') },
          ...presets.map((preset) => ({ id: clockId(preset), label: shortClockText(preset, t) })),
          { id: OTHER, label: t('table:clock.other') },
        ]}
        value={!clock ? NO_CLOCK : isPreset ? clockId(clock) : OTHER}
        onChange={(id) =>
          id === OTHER ? choose(clock && !isPreset ? clock : NO_PRESET) : onChoose('clock', id)
        }
      />
      {clock && 'days' in clock && (
        <>
          <ClockStepper part="days" value={clock.days} onChange={(days) => choose({ days })} />
          <p class="field-label">{t('table:clock.daysNote')}</p>
        </>
      )}
      {clock &&
        'minutes' in clock &&
        (['minutes', 'increment'] as const).map((part) => (
          <ClockStepper
            key={part}
            part={part}
            value={clock[part]}
            onChange={(to) => choose({ ...clock, [part]: to })}
          />
        ))}
    </div>
  );
}
