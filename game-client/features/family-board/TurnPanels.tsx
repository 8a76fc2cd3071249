import { GRADES } from '../../../engine/turns/rating.js';
import type { ComputerRow, Person } from '../../../host/wire/index.js';
import { historyPath } from '../../platform/routes.js';
import { gameName } from '../../platform/words/words.js';
import { byPerson, inGame, rivalries, tallyOf, total, type View } from './figures.js';
import { LadderPanel, Named, Panel, t, type Columns } from './Panel.js';

const MOST_STREAKS = 6;

export function Standings(view: View) {
  const { stats, period, game } = view;
  const ratings = game ? inGame(stats.ratings, game) : [];
  const people = byPerson<Person>([
    ...ratings,
    ...inGame([...stats[period], ...stats.computer[period]], game),
  ]);
  const rows = people.map(({ id, name }) => ({ id, name, ...tallyOf(view, id) }));
  return (
    <LadderPanel
      name="standings"
      icon="trophy"
      title={t('standings.title')}
      note={t(game ? 'standings.rated' : 'standings.note')}

      rows={rows}
      linkOf={({ id }) => historyPath({ member: id, game })}
      columns={{
        ...(game && { rating: ({ id }: Person) => ratings.find((row) => row.id === id)?.rating ?? null }),
        won: ({ won }) => won,
        drawn: ({ drawn }) => drawn,
        played: ({ played }) => played,
      }}
    />
  );
}

export function HeadToHead(view: View) {
  const pairs = rivalries(view);
  if (pairs.length === 0) return null;
  return (
    <Panel name="rivals" icon="people" title={t('rivals.title')} note={t('rivals.note')}>
      <ul class="rivals">
        {pairs.map(({ first, second, won, drawn, lost }) => (
          <li key={`${first.id} ${second.id}`}>
            <Named {...first} />
            <b>
              <span>{won}</span> : <span>{lost}</span>
            </b>
            <Named {...second} />
            <span class="rivals-bar" aria-hidden="true">
              {[won, drawn, lost].map((count, index) => (
                <i key={index} style={{ flex: count }} hidden={count === 0} />
              ))}
            </span>
            {drawn > 0 && <small>{t('rivals.draws', { count: drawn })}</small>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const BY_LEVEL: Columns<{ rows: ComputerRow[] }> = {
  points: ({ rows }) => total(rows, ({ points }) => points),
  ...Object.fromEntries(
    GRADES.map(({ level }) => [
      level,
      ({ rows }: { rows: ComputerRow[] }) => total(rows, ({ wins }) => wins[level]),
    ]),
  ),
};

export function AgainstComputer({ stats, period, game }: View) {
  return (
    <LadderPanel
      name="computer"
      icon="robot"
      title={t('computer.title')}
      note={t('computer.note')}
      rows={byPerson(inGame(stats.computer[period], game))}
      columns={BY_LEVEL}
    />
  );
}

/** Those still going lead. One that has ended shows the longest that there has been. */
export function Streaks({ stats, game }: View) {
  const wins = stats.ratings.map(({ streak, longest, ...row }) =>
    streak > 1 ? { ...row, kind: 'wins', length: streak } : { ...row, kind: 'ended', length: longest },
  );
  const days = Object.entries(stats.puzzles).flatMap(([id, rows]) =>
    rows.map((row) => ({ ...row, game: id, kind: 'days', length: row.streak })),
  );
  const best = inGame([...wins, ...days], game)
    .filter(({ length }) => length > 1)
    .sort((a, b) => Number(a.kind === 'ended') - Number(b.kind === 'ended') || b.length - a.length)
    .slice(0, MOST_STREAKS);
  if (best.length === 0) return null;
  return (
    <Panel name="streaks" icon="star" title={t('streaks.title')}>
      <ul class="streaks">
        {best.map((row) => (
          <li key={`${row.id} ${row.game}`}>
            <Named id={row.id} name={row.name} />
            <small>
              <b>{gameName(row.game)}</b> {t(`streaks.${row.kind}`)}
            </small>
            <strong data-live={row.kind !== 'ended'}>{row.length}</strong>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
