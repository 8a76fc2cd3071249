import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { ArcadeRow, ArcadeStats } from '../../../host/wire/index.js';
import { games } from '../../../scenes/registry.js';
import { thisMonth } from '../../platform/net/stats.js';
import { gamePath, runPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { timeAgo } from '../../platform/words/format.js';
import { gameName, wordsIn } from '../../platform/words/words.js';
import { variantName } from './variants.js';
import './board.css';

const PERIODS = ['month', 'all'] as const;
const LADDERS = games.flatMap((game) =>
  game.kind === 'arcade' ? game.variants.map((variant) => ({ game, variant })) : [],
);
const t = wordsIn('catalog');

function Place({ row, place }: { row: ArcadeRow; place: number }) {
  const { id, name, best, played, game, run } = row;
  const watch = t('arcadeBoard.watch', { name, score: best });
  return (
    <li data-own={id === currentUser().id}>
      <span class="ladder-place" data-place={place}>
        {place}
      </span>
      <Avatar id={id} name={name} />
      <span class="match-words">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>
          {t('arcadeBoard.played', { count: played })} · {timeAgo(row.at)}
        </small>
      </span>
      <strong>{best}</strong>
      {run !== null && (
        <Link class="button quiet bare" href={runPath(game, run)} aria-label={watch} title={watch}>
          <Icon name="play" />
        </Link>
      )}
    </li>
  );
}

/** The lobby's board: each member's best in every arcade game. */
export function ArcadeBoard() {
  const answer = useAnswer('GET /stats', { query: thisMonth() });
  const stats = answer.value?.arcade;
  const [period, setPeriod] = useState<keyof ArcadeStats>('month');
  return (
    <section class="lobby-section arcade-board" id="arcade" tabIndex={-1}>
      <header>
        <h2>{t('arcadeBoard.title')}</h2>
        <Choice
          label={t('arcadeBoard.period')}
          options={PERIODS.map((id) => ({ id, label: t(`arcadeBoard.${id}`) }))}
          value={period}
          onChange={setPeriod}
        />
      </header>
      {!stats && <Unread of={answer} />}
      <div class="ladders">
        {stats &&
          LADDERS.map(({ game, variant }) => {
            const rows = stats[period].filter((row) => row.game === game.id && row.variant === variant);
            return (
              <article class="ladder" key={game.id + variant} data-ladder={`${game.id}-${variant}`}>
                <h3>
                  <Link href={gamePath(game.id)}>
                    <img src={tileOf(game.id)} alt="" loading="lazy" />
                    <span>
                      {gameName(game.id)} <small>{variantName(game, variant)}</small>
                    </span>
                  </Link>
                </h3>
                {rows.length === 0 && <p>{t(`arcadeBoard.empty.${period}`)}</p>}
                <ol>
                  {rows.map((row) => (
                    <Place
                      key={row.id}
                      row={row}
                      place={1 + rows.findIndex(({ best }) => best === row.best)}
                    />
                  ))}
                </ol>
              </article>
            );
          })}
      </div>
    </section>
  );
}
