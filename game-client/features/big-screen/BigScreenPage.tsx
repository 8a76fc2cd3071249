import { useEffect } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import sofa from '../../../assets/art/shell/sofa.svg';
import type { MatchSummary } from '../../../host/wire/index.js';
import { findGame } from '../../../scenes/registry.js';
import { api, offline } from '../../platform/net/api.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { watchPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Failure, LobbyLink, Spinner } from '../../platform/ui/Notice.js';
import { wordsIn } from '../../platform/words/words.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { useTitle } from '../../shell/chrome/Page.js';
import { fullScreenButton } from '../../shell/play/full-screen.js';
import { loadKit } from '../../shell/table-screen/kit.js';
import { OnlookerScreen } from './OnlookerScreen.js';
import { useBigScreen } from './useBigScreen.js';
import './big-screen.css';

const t = wordsIn('sofa');

function Vacant({ why }: { why: 'idle' | 'gone' }) {
  useTitle(t('catalog:bigScreen.title'));
  const fullScreen = fullScreenButton();
  return (
    <main class="notice vacant">
      <img src={sofa} alt="" />
      <h1>{t(`${why}.title`)}</h1>
      <p>{t(`${why}.text`)}</p>
      <div class="button-row">
        {fullScreen && <Button {...fullScreen} />}
        <LobbyLink />
      </div>
      <OfflineNote />
    </main>
  );
}

async function loadWatched({ id, game }: MatchSummary) {
  const entry = findGame(game);
  if (entry?.kind !== 'turns') return reloadIfStale(new Error(`There is no board for ${game}.`));
  const [kit, detail] = await Promise.all([
    loadKit(entry).catch(reloadIfStale),
    api('GET /matches/:id', { id, query: { as: 'onlooker' } }),
  ]);
  return { kit, detail };
}

function Watched({ match }: { match: MatchSummary }) {
  // Nobody may be holding the remote, so any failure is tried again.
  const loaded = useLoaded(() => loadWatched(match), [], { retryIf: () => true });
  if (loaded.status === 'loading') return <Spinner />;
  if (loaded.status === 'failed') return <Failure error={loaded.error} retry={loaded.reload} />;
  return <OnlookerScreen {...loaded.value} />;
}

/** Shows the match that was last put up or, given `matchId`, that match and its rematches. */
export function BigScreenPage({ matchId }: { matchId?: string }) {
  const matches = useBigScreen();
  const match = matches?.find(({ id, rematchOf }) => !matchId || id === matchId || rematchOf === matchId);
  useEffect(() => {
    if (matchId && match && match.id !== matchId) navigate(watchPath(match.id), { replace: true });
  }, [matchId, match?.id]);
  if (match) return <Watched key={match.id} match={match} />;
  if (!matches && !offline.value) return <Spinner />;
  return <Vacant why={matches && matchId ? 'gone' : 'idle'} />;
}
