import { useEffect, useRef, useState } from 'preact/hooks';
import { Link, useSearch } from 'wouter-preact';
import podium from '../../../assets/art/medals/podium.svg';
import { findGame, games } from '../../../scenes/registry.js';
import { thisMonth } from '../../platform/net/stats.js';
import { BOARD } from '../../platform/routes.js';
import { useAnswer, useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { gameName } from '../../platform/words/words.js';
import { Page } from '../../shell/chrome/Page.js';
import { AwardCabinet, PlayLink } from './AwardCabinet.js';
import { rankingOf, type Period, type View } from './figures.js';
import { GamePanels } from './GamePanels.js';
import { Others, useNaming } from './names.js';
import { t } from './Panel.js';
import { Podium } from './Podium.js';
import '../arcade/board.css';
import './family-board.css';

const PERIODS = ['month', 'all'] as const;

/** Each game with its leader's face, as the way to that game's figures. */
function GamePicker({ view, game }: { view?: View; game?: string }) {
  const nameOf = useNaming();
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current
      ?.querySelector('[aria-current="true"]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [game]);
  return (
    <nav class="honour-games" ref={strip} aria-label={t('games')}>
      <Link href={BOARD} replace aria-current={game === undefined}>
        <img src={podium} alt="" />
        <b>{t('everyGame')}</b>
      </Link>
      {games.map(({ id }) => {
        const leader = view && rankingOf({ ...view, game: id }).people[0];
        return (
          <Link key={id} href={`${BOARD}?game=${id}`} replace aria-current={id === game} data-game={id}>
            <img src={tileOf(id)} alt="" />
            <b>{gameName(id)}</b>
            {leader && <Avatar id={leader.id} name={leader.name} />}
            {leader && <span class="visually-hidden">{t('podium.leader', { name: nameOf(leader) })}</span>}
          </Link>
        );
      })}
    </nav>
  );
}

function Board() {
  const game = findGame(new URLSearchParams(useSearch()).get('game') ?? '')?.id;
  const [period, setPeriod] = useState<Period>('month');
  const stats = useAnswer('GET /stats', { query: thisMonth() });
  const view = stats.value && { stats: stats.value, period, game };
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <Page title={t('title')}>
      <div class="honour-top">
        <GamePicker view={view} game={game} />
        <section class="honour-sky">
          <header>
            <h1>{game ? gameName(game) : t('title')}</h1>
            <Choice
              label={t('period.label')}
              options={PERIODS.map((id) => ({ id, label: t(`period.${id}`) }))}
              value={period}
              onChange={setPeriod}
            />
          </header>
          {view && <Podium key={game} {...view} />}
        </section>
        {view ? <AwardCabinet game={game} /> : <Unread of={stats} />}
      </div>
      {view && (
        <div class="honour-panels" key={game}>
          <GamePanels {...view} />
        </div>
      )}
      {view && game && <PlayLink game={game} />}
    </Page>
  );
}

export function BoardPage() {
  const others = useLoaded(fetchOthers, []);
  return (
    <Others.Provider value={others.status === 'ready' ? others.value : null}>
      <Board />
    </Others.Provider>
  );
}
