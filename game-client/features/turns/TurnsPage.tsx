import { useSearch } from 'wouter-preact';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { useLoaded } from '../../platform/sync/query.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Unopened } from '../../platform/ui/Notice.js';
import { loadWords } from '../../platform/words/words.js';
import { fetchSaves } from '../../shell/shelf/save-address.js';
import { loadKit } from '../../shell/table-screen/kit.js';
import { LocalPage } from './LocalPage.js';

const ChallengePage = lazyPage(
  async () => (await import('./ChallengePage.js')).ChallengePage,
  'board',
  'puzzles',
);

/** A game that is played on this device. */
export function TurnsPage({ entry }: { entry: TurnsManifest }) {
  const opened = useLoaded(
    () => Promise.all([loadKit(entry), fetchSaves(), loadWords('shelf')]).catch(reloadIfStale),
    [entry],
  );
  const daily = new URLSearchParams(useSearch()).has('daily');
  if (opened.status !== 'ready') return <Unopened page={opened} />;
  const [kit] = opened.value;
  return daily ? <ChallengePage kit={kit} /> : <LocalPage kit={kit} />;
}
