import { useSearch } from 'wouter-preact';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { loadWords } from '../../platform/words/words.js';
import { fetchSaves } from '../../shell/shelf/save-address.js';
import { loadKit } from '../../shell/table-screen/kit.js';
import { LocalPage } from './LocalPage.js';
import { MatchPage } from './MatchPage.js';

const ChallengePage = lazyPage(async () => (await import('./ChallengePage.js')).ChallengePage, 'board');

export function TurnsPage({ entry, matchId }: { entry: TurnsManifest; matchId?: string }) {
  const kit = useLoaded(async () => {
    const saves = matchId ? [] : [fetchSaves(), loadWords('shelf')];
    return (await Promise.all([loadKit(entry), ...saves]).catch(reloadIfStale))[0];
  }, [entry]);
  const daily = new URLSearchParams(useSearch()).has('daily');
  if (kit.status === 'loading') return <Spinner />;
  if (kit.status === 'failed') return <Failure error={kit.error} retry={() => location.reload()} />;
  if (daily && !matchId) return <ChallengePage kit={kit.value} />;
  return matchId ? <MatchPage kit={kit.value} matchId={matchId} /> : <LocalPage kit={kit.value} />;
}
