import { Redirect } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';
import { restoreMatch } from '../../../engine/turns/replay.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { findGame } from '../../../scenes/registry.js';
import { ApiError, isOutage } from '../../platform/net/api.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { HISTORY, replayPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Failure, LobbyLink, NotFound, Notice, Spinner } from '../../platform/ui/Notice.js';
import { t } from '../../platform/words/words.js';
import { loadKit } from '../../shell/table-screen/kit.js';
import { isNameless, isOwn, loadRecord, namesIn, playersIn, seatIn, skillIn } from './records.js';
import { ReplayScreen } from './ReplayScreen.js';

async function loadReplay(entry: TurnsManifest, id: string) {
  const kit = await loadKit(entry).catch(reloadIfStale);
  const record = await loadRecord(kit.game, id);
  const computers = record.players.flatMap((player, seat) => (player ? [] : [seat]));
  return {
    kit,
    record,
    match: record.game === entry.id ? restoreMatch(kit.game, { ...record, computers }) : null,
  };
}

/** A row of My games leaves its list's filter with the page that it opens. */
function listAddress(): string {
  const filter: unknown = history.state;
  return HISTORY + (typeof filter === 'string' ? filter : '');
}

function Replay({ entry, id }: { entry: TurnsManifest; id: string }) {
  const replay = useLoaded(() => loadReplay(entry, id), [entry, id], { retryIf: isOutage });
  if (replay.status === 'loading') return <Spinner />;
  if (replay.status === 'ready') {
    const { kit, record, match } = replay.value;
    if (!match) return <Redirect to={replayPath(record)} replace />;
    return (
      <ReplayScreen
        kit={kit}
        match={match}
        id={record.id}
        names={namesIn(record, (side) => kit.t(`sides.${side}`), [])}
        players={playersIn(record)}
        seat={isNameless(record) ? null : seatIn(record)}
        isOwn={isOwn(record.players[seatIn(record)] ?? null)}
        note={skillIn(record)}
        level={record.level}
        finishedAt={record.finishedAt}
        back={{ icon: 'list', label: t('tabs.history'), onClick: () => navigate(listAddress()) }}
      />
    );
  }
  const refusal = replay.error instanceof ApiError ? replay.error : null;
  if (refusal?.status === 404) return <NotFound />;
  if (refusal?.reason !== 'no-replay') return <Failure error={replay.error} retry={replay.reload} />;
  return (
    <Notice title={t('history:noReplay.title')} text={t('history:noReplay.text')}>
      <LobbyLink />
    </Notice>
  );
}

export function ReplayPage({ game, id }: { game: string; id: string }) {
  const entry = findGame(game);
  return entry?.kind === 'turns' ? <Replay key={`${game} ${id}`} entry={entry} id={id} /> : <NotFound />;
}
