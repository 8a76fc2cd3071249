import { useEffect } from 'preact/hooks';
import { findSolve } from '../../../engine/puzzles/progress.js';
import type { DailySolver } from '../../../host/wire/index.js';
import { currentUser } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { formatSeconds } from '../../platform/words/format.js';
import { language } from '../../platform/words/words.js';
import { dailyAddress, leftOverDaily, type PuzzleAddress } from './addresses.js';
import { daily, dailyOf, hostZone, today } from './daily.js';
import { isDoneHere } from './done-here.js';
import type { Kit } from './kit.js';
import { Ranking, type Column } from './Ranking.js';

const formatDate = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(language.value, { timeZone: 'UTC', ...parts }).format(Date.parse(date));

export const dayName = (date: string): string => formatDate(date, { day: 'numeric', month: 'long' });

/** The day's solvers, best first. Guests see none. */
export function DailyRanking({ kit: { game, t } }: { kit: Kit }) {
  const solvers = dailyOf(game.id)?.solvers;
  if (!solvers) return null;
  if (solvers.length === 0)
    return isDoneHere(game.id, true) ? null : <p class="empty">{t('daily.nobody')}</p>;
  const proof: Column<DailySolver> = {
    title: t('columns.proved'),
    show: ({ proved }) => t(proved ? 'yes' : 'no'),
  };
  const columns: Column<DailySolver>[] = [
    ...(game.hasProofs ? [proof] : []),
    { title: t('columns.hints'), show: ({ hints }) => hints },
    { title: t('columns.time'), show: ({ seconds }) => formatSeconds(seconds) },
  ];
  return <Ranking label={t('daily.solvers')} rows={solvers} columns={columns} />;
}

export function DailyTab({ kit, go }: { kit: Kit; go: (address: PuzzleAddress) => void }) {
  const { game, t, store } = kit;
  useEffect(() => void daily.refresh(), []);
  const date = today.value;
  const address = dailyAddress(game, date);
  const told = dailyOf(game.id);
  const solved = told
    ? told.solvers.some(({ id }) => id === currentUser().id) || isDoneHere(game.id, true)
    : findSolve(store.progress.value, address.place.id);
  const leftOver = leftOverDaily(game);
  return (
    <>
      <div class="daily-card">
        <time class="daily-leaf" dateTime={date}>
          <small>{formatDate(date, { month: 'short' })}</small> <b>{formatDate(date, { day: 'numeric' })}</b>
        </time>
        <div>
          <h3>{t('daily.title')}</h3>
          <p>{told?.streak ? t('daily.streak', { count: told.streak }) : t('daily.about')}</p>
        </div>
        <Button
          appearance={solved ? undefined : 'primary'}
          icon={solved ? 'check' : 'play'}
          label={t(solved ? 'daily.open' : 'daily.play')}
          onClick={() => go(address)}
        />
      </div>
      {leftOver?.date && (
        <Button
          icon="undo"
          label={t('daily.finish', { day: dayName(leftOver.date) })}
          onClick={() => go(leftOver)}
        />
      )}
      <DailyRanking kit={kit} />
      <p class="field-label">{t('daily.turns', { zone: hostZone().replaceAll('_', ' ') })}</p>
    </>
  );
}
