import { MINUTE_MS } from '../../../engine/playtime/days.js';
import type { Child } from '../../../host/wire/index.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName } from '../../platform/words/words.js';
import { formatMs, formatTime, t } from './words.js';

type Week = Child['week'];

/** So that a few minutes do not look like a long day. */
const SHORTEST_SCALE_MS = 30 * MINUTE_MS;

const entriesOf = (days: Week) => days.flatMap(({ games }) => Object.entries(games));

/** Milliseconds on these days, in one game or in all. */
export const playedOn = (days: Week, only?: string): number =>
  entriesOf(days).reduce((sum, [game, ms]) => sum + (game === (only ?? game) ? ms : 0), 0);

/** A bar for each day, and a line for each game. */
export function WeekOfPlay({ week }: { week: Week }) {
  const games = [...new Set(entriesOf(week).map(([game]) => game))]
    .map((game) => ({ game, ms: playedOn(week, game) }))
    .sort((a, b) => b.ms - a.ms);
  if (games.length === 0) return <p class="hint">{t('week.none')}</p>;
  const scale = Math.max(SHORTEST_SCALE_MS, ...week.map((day) => playedOn([day])));
  return (
    <div class="week-of-play">
      <h3>{t('week.title', { time: formatMs(playedOn(week)) })}</h3>
      <ul class="week-days" aria-label={t('week.byDay')} dir="ltr">
        {week.map((day) => (
          <li key={day.date}>
            <small>{Math.round(playedOn([day]) / MINUTE_MS)}</small>
            <i style={{ '--share': playedOn([day]) / scale }} />
            <small>{formatTime(Date.parse(day.date), { timeZone: 'UTC', weekday: 'short' })}</small>
          </li>
        ))}
      </ul>
      <ul class="week-games" aria-label={t('week.byGame')}>
        {games.map(({ game, ms }) => (
          <li key={game}>
            <img src={tileOf(game)} alt="" />
            <span>{gameName(game)}</span>
            <b>{formatMs(ms)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
