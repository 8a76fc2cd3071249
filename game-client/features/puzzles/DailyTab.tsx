import { useEffect, useState } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { findSolve } from '../../../engine/puzzles/progress.js';
import { poolOf, type Pool } from '../../../engine/puzzles/sets.js';
import type { DailySolver } from '../../../host/wire/index.js';
import { currentUser } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { formatSeconds } from '../../platform/words/format.js';
import { dailyAddress, leftOverDaily, type PuzzleAddress } from './addresses.js';
import { Calendar } from './Calendar.js';
import { dailyItem } from './dailies.js';
import { dayName, formatDate } from './daily-names.js';
import { daily, dailyOf, hostZone, today } from './daily.js';
import { isDoneHere } from './done-here.js';
import type { Kit } from './kit.js';
import { dailyPuzzles, PoolChoice } from './PoolChoice.js';
import { Ranking, type Column } from './Ranking.js';
import { shareButton } from './share-daily.js';

/** The day's solvers, best first. Guests see none. */
export function DailyRanking({ kit: { game, t }, pool }: { kit: Kit; pool: Pool }) {
  const solvers = dailyOf(game.id, pool)?.solvers;
  if (!solvers) return null;
  if (solvers.length === 0)
    return isDoneHere(game.id, true, pool) ? null : <p class="empty">{t('daily.nobody')}</p>;
  const proof: Column<DailySolver> = {
    title: t('columns.proved'),
    show: ({ proved }) => t(proved ? 'yes' : 'no'),
  };
  const columns: Column<DailySolver>[] = [
    ...(game.hasProofs ? [proof] : []),
    ...(game.countsTries ? [{ title: t('columns.tries'), show: ({ tries }: DailySolver) => tries }] : []),
    { title: t('columns.hints'), show: ({ hints }) => hints },
    { title: t('columns.time'), show: ({ seconds }) => formatSeconds(seconds) },
  ];
  return <Ranking label={t('daily.solvers')} rows={solvers} columns={columns} />;
}

interface DailyTabProps {
  readonly kit: Kit;
  readonly current: PuzzleAddress;
  readonly go: (address: PuzzleAddress) => void;
}

export function DailyTab({ kit, current, go }: DailyTabProps) {
  const { game, t, store } = kit;
  useEffect(() => void daily.refresh(), []);
  const items = dailyPuzzles().filter((item) => item.game === game.id);
  const [pool, setPool] = useState(current.date ? poolOf(current.place) : at(items, 0).pool);
  const date = today.value;
  const address = dailyAddress(game, pool, date);
  const { isDone, streak, others } = dailyItem(game.id, pool);
  const solved = others ? isDone : findSolve(store.progress.value, address.place.id);
  const own = dailyOf(game.id, pool)?.solvers.find(({ id }) => id === currentUser().id);
  const leftOver = leftOverDaily(game, pool);
  return (
    <>
      <PoolChoice items={items} chosen={{ game: game.id, pool }} onChoose={(item) => setPool(item.pool)} />
      <div class="daily-card">
        <time class="daily-leaf" dateTime={date}>
          <small>{formatDate(date, { month: 'short' })}</small> <b>{formatDate(date, { day: 'numeric' })}</b>
        </time>
        <div>
          <h3>{t('daily.title')}</h3>
          <p>{streak ? t('daily.streak', { count: streak }) : t(`${pool}.about`)}</p>
        </div>
        <div class="button-row">
          <Button
            appearance={solved ? undefined : 'primary'}
            icon={solved ? 'check' : 'play'}
            label={t(solved ? 'daily.open' : 'daily.play')}
            onClick={() => go(address)}
          />
          {own && <Button {...shareButton(kit, pool, date, own)} />}
        </div>
      </div>
      {leftOver?.date && (
        <Button
          icon="undo"
          label={t('daily.finish', { day: dayName(leftOver.date) })}
          onClick={() => go(leftOver)}
        />
      )}
      <DailyRanking kit={kit} pool={pool} />
      <Calendar
        game={game.id}
        pool={pool}
        from={current.date}
        onPick={(day) => go(dailyAddress(game, pool, day))}
      />
      <p class="field-label">{t('daily.turns', { zone: hostZone().replaceAll('_', ' ') })}</p>
    </>
  );
}
