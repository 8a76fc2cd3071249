import { Redirect, useSearch } from 'wouter-preact';
import { hasSecrets } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { api, ApiError, isOutage } from '../../platform/net/api.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { AS_ONLOOKER, AS_PLAYER, matchPath, watchPath } from '../../platform/routes.js';
import { currentUser, me } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Failure, LobbyLink, Notice, Spinner, Unopened } from '../../platform/ui/Notice.js';
import { loadKit, type Kit } from '../../shell/table-screen/kit.js';

const RoomView = lazyPage(async () => (await import('../big-screen/RoomView.js')).RoomView, 'sofa');

const UnreadableMatch = lazyPage(
  async () => (await import('../upkeep/UnreadableMatch.js')).UnreadableMatch,
  'upkeep',
);

interface MatchProps {
  readonly entry: TurnsManifest;
  readonly matchId: string;
}

/** A guest's link leads a member here, who is not in its match. */
function NotYours({ kit: { t } }: { kit: Kit }) {
  return (
    <Notice title={t('notYours.title')} text={t('notYours.text')}>
      <LobbyLink />
    </Notice>
  );
}

/** The match, the game and the table are all asked for at once, since each round trip shows on a slow line. */
function FetchedMatch({ entry, matchId, looksOn }: MatchProps & { looksOn: boolean }) {
  const match = useLoaded(
    async () => {
      const query = { as: looksOn ? ('onlooker' as const) : undefined };
      return { detail: await api('GET /matches/:id', { id: matchId, query }), readAt: performance.now() };
    },
    [matchId],
    { retryIf: isOutage },
  );
  const code = useLoaded(
    () => Promise.all([loadKit(entry), import('./OpenMatch.js')]).catch(reloadIfStale),
    [entry],
  );
  if (code.status !== 'ready') return <Unopened page={code} />;
  const [kit, { OpenMatch }] = code.value;
  if (match.status === 'loading') return <Spinner />;
  if (match.status === 'failed') {
    if (match.error instanceof ApiError && match.error.reason === 'unreadable-match')
      return <UnreadableMatch id={matchId} />;
    const isMissing = match.error instanceof ApiError && match.error.status === 404;
    return isMissing ? <NotYours kit={kit} /> : <Failure error={match.error} retry={match.reload} />;
  }
  const { detail } = match.value;
  if (!detail.players.some(({ id }) => id === currentUser().id))
    return <Redirect to={watchPath(matchId)} replace />;
  if (detail.game !== entry.id) return <Redirect to={matchPath(detail)} replace />;
  return looksOn ? <RoomView kit={kit} detail={detail} /> : <OpenMatch kit={kit} {...match.value} />;
}

/** The whole room sees a TV, so there a game with secrets opens as an onlooker sees it. */
function OnTv({ entry, matchId }: MatchProps) {
  const rules = useLoaded(() => loadPart(entry.id, 'rules').catch(reloadIfStale), [entry]);
  if (rules.status !== 'ready') return <Unopened page={rules} />;
  if (!hasSecrets(rules.value)) return <FetchedMatch entry={entry} matchId={matchId} looksOn={false} />;
  return <Redirect to={matchPath({ game: entry.id, id: matchId }) + AS_ONLOOKER} replace />;
}

export function MatchPage(props: MatchProps) {
  const search = `?${useSearch()}`;
  const looksOn = search === AS_ONLOOKER;
  if (me().onTv && !looksOn && search !== AS_PLAYER) return <OnTv {...props} />;
  return <FetchedMatch key={looksOn} {...props} looksOn={looksOn} />;
}
