import { findGame } from '../../scenes/registry.js';
import { NotFound } from '../platform/ui/Notice.js';
import { lazyPage } from '../platform/ui/lazy.js';
import { loadMatchPage } from './arrival.js';

const ArcadePage = lazyPage(
  async () => (await import('../features/arcade/ArcadePage.js')).ArcadePage,
  'arcade',
);
const TurnsPage = lazyPage(async () => (await import('../features/turns/TurnsPage.js')).TurnsPage, 'table');
const MatchPage = lazyPage(async () => (await loadMatchPage()).MatchPage);
const PuzzlePage = lazyPage(
  async () => (await import('../features/puzzles/PuzzlePage.js')).PuzzlePage,
  'puzzles',
);
const TacticsPage = lazyPage(
  async () => (await import('../features/tactics/TacticsPage.js')).TacticsPage,
  'tactics',
  'puzzles',
  'table',
);

/** Opens the page that suits a game's kind. */
export function GameRoute({ game, match }: { game: string; match?: string }) {
  const entry = findGame(game);
  switch (entry?.kind) {
    case 'arcade':
      return match ? <NotFound /> : <ArcadePage entry={entry} />;
    case 'turns':
      return match ? <MatchPage entry={entry} matchId={match} /> : <TurnsPage entry={entry} />;
    case 'puzzle':
      if (match) return <NotFound />;
      return 'board' in entry ? <TacticsPage entry={entry} /> : <PuzzlePage entry={entry} />;
    case undefined:
      return <NotFound />;
  }
}
