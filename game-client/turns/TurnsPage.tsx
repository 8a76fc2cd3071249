import { useSearch } from 'wouter-preact';
import type { TurnsEntry } from '../../scenes/registry.js';
import { lazyPage } from '../app/lazy.js';
import { reloadIfStale } from '../app/upgrade.js';
import { useLoaded } from '../app/useLoaded.js';
import { Failure, Spinner } from '../ui/Notice.js';
import { loadKit } from './kit.js';
import { LocalPage } from './LocalPage.js';
import { MatchPage } from './MatchPage.js';

const ChallengePage = lazyPage(
  async () => (await import('../honours/ChallengePage.js')).ChallengePage,
  'board',
);

export function TurnsPage({ entry, matchId }: { entry: TurnsEntry; matchId?: string }) {
  const kit = useLoaded(() => loadKit(entry).catch(reloadIfStale), [entry]);
  const daily = new URLSearchParams(useSearch()).has('daily');
  if (kit.status === 'loading') return <Spinner />;
  if (kit.status === 'failed') return <Failure error={kit.error} retry={() => location.reload()} />;
  if (daily && !matchId) return <ChallengePage kit={kit.value} />;
  return matchId ? <MatchPage kit={kit.value} matchId={matchId} /> : <LocalPage kit={kit.value} />;
}
