import { useState } from 'preact/hooks';
import { isInCalendar } from '../../../engine/puzzles/pools.js';
import type { Pool } from '../../../engine/puzzles/sets.js';
import { api } from '../../platform/net/api.js';
import { isGuest } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { language, wordsIn } from '../../platform/words/words.js';
import { dayName, formatDate } from './daily-names.js';
import { today } from './daily.js';
import { addDays, monthOf } from './month.js';
import './calendar.css';

const t = wordsIn('puzzles');
const MARKS = { onTime: 'flame', late: 'check' } as const;
const KINDS = ['onTime', 'late'] as const;

interface CalendarProps {
  readonly game: string;
  readonly pool: Pool;
  /** A date in the month to open on. */
  readonly from?: string | undefined;
  readonly onPick: (date: string) => void;
}

/** A month of one daily puzzle, with the days that the member has solved. */
export function Calendar({ game, pool, from = today.value, onPick }: CalendarProps) {
  const [shown, setShown] = useState(from);
  const asked = useLoaded(async () => (isGuest() ? null : api('GET /puzzles/calendar')), [], {
    live: { isOutdatedBy: () => false },
  });
  const solved = asked.value?.pools.find((each) => each.game === game && each.pool === pool);
  const { first, dates, firstWeek } = monthOf(shown, language.value);
  const arrow = (icon: 'back' | 'forward', date: string) => (
    <Button
      appearance="icon"
      icon={icon}
      label={t(`calendar.${icon}`)}
      repeats
      disabled={!isInCalendar(date, today.value)}
      onClick={() => setShown(date)}
    />
  );
  const day = (date: string) => {
    const kind = KINDS.find((each) => solved?.[each].includes(date));
    const name = `${formatDate(date, { weekday: 'long' })}, ${dayName(date)}`;
    return (
      <button
        key={date}
        type="button"
        class="chip"
        style={date === first ? { gridColumnStart: firstWeek.indexOf(first) + 1 } : undefined}
        data-date={date}
        data-solved={kind}
        aria-current={date === today.value ? 'date' : undefined}
        aria-label={kind ? `${name}: ${t(`calendar.${kind}`)}` : name}
        disabled={!isInCalendar(date, today.value)}
        onClick={() => onPick(date)}
      >
        {formatDate(date, { day: 'numeric' })}
        {kind && <Icon name={MARKS[kind]} />}
      </button>
    );
  };
  return (
    <section class="calendar">
      <header>
        {arrow('back', addDays(first, -1))}
        <h3 aria-live="polite">
          {formatDate(first, { month: 'long' })} {formatDate(first, { year: 'numeric' })}
        </h3>
        {arrow('forward', addDays(first, dates.length))}
      </header>
      <div class="calendar-days">
        {firstWeek.map((date, column) => (
          <small key={column} aria-hidden="true">
            {formatDate(date, { weekday: language.value === 'fa' ? 'narrow' : 'short' })}
          </small>
        ))}
        {dates.map(day)}
      </div>
      <footer>
        {asked.status === 'failed' && <Unread of={asked} />}
        {!isGuest() &&
          KINDS.map((kind) => (
            <span key={kind} data-solved={kind}>
              <Icon name={MARKS[kind]} /> {t(`calendar.${kind}`)}
            </span>
          ))}
        <p>{t('calendar.about')}</p>
      </footer>
    </section>
  );
}
