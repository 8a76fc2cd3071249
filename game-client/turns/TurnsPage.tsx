import type { TurnsEntry } from '../../scenes/registry.js';
import { reloadIfStale } from '../app/upgrade.js';
import { useLoaded } from '../app/useLoaded.js';
import { Failure, Spinner } from '../ui/Notice.js';
import { loadKit } from './kit.js';
import { LocalPage } from './LocalPage.js';
import { MatchPage } from './MatchPage.js';

export function TurnsPage({ entry, matchId }: { entry: TurnsEntry; matchId?: string }) {
  const kit = useLoaded(() => loadKit(entry).catch(reloadIfStale), [entry]);
  if (kit.status === 'loading') return <Spinner />;
  if (kit.status === 'failed') return <Failure error={kit.error} retry={() => location.reload()} />;
  return matchId ? <MatchPage kit={kit.value} matchId={matchId} /> : <LocalPage kit={kit.value} />;
}
