import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import sofa from '../../../assets/art/shell/sofa.svg';
import type { MatchSummary } from '../../../host/wire/index.js';
import { offline } from '../../platform/net/api.js';
import { watchPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Failure, LobbyLink, Spinner } from '../../platform/ui/Notice.js';
import { wordsIn } from '../../platform/words/words.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { useTitle } from '../../shell/chrome/Page.js';
import { fullScreenButton } from '../../shell/play/full-screen.js';
import { loadMatch } from './load-match.js';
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

export function Watched({ match, children }: { match: MatchSummary; children?: ComponentChildren }) {
  // Nobody may be holding the remote, so any failure is tried again.
  const loaded = useLoaded(() => loadMatch(match, true), [], { retryIf: () => true });
  if (loaded.status === 'loading') return <Spinner />;
  if (loaded.status === 'failed') return <Failure error={loaded.error} retry={loaded.reload} />;
  return <OnlookerScreen {...loaded.value}>{children}</OnlookerScreen>;
}

/** Shows a match that is on the big screen, and then its rematches. */
export function BigScreenPage({ matchId }: { matchId: string }) {
  const matches = useBigScreen();
  const match = matches?.find(({ id, rematchOf }) => id === matchId || rematchOf === matchId);
  useEffect(() => {
    if (match && match.id !== matchId) navigate(watchPath(match.id), { replace: true });
  }, [matchId, match?.id]);
  if (match) return <Watched key={match.id} match={match} />;
  if (!matches && !offline.value) return <Spinner />;
  return <Vacant why={matches ? 'gone' : 'idle'} />;
}
