import type { Diagnostics } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Unread } from '../../platform/ui/Notice.js';
import { timeAgo } from '../../platform/words/format.js';
import { language } from '../../platform/words/words.js';
import { formatBytes, t } from './shared.js';

function Facts({ facts, large }: { facts: Record<string, string | number>; large?: boolean }) {
  return (
    <dl class={large ? 'facts large' : 'facts'}>
      {Object.entries(facts).map(([key, value]) => (
        <div key={key}>
          <dt>{t(`status.${key}`)}</dt>
          <dd>{value.toLocaleString(language.value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Status({ found }: { found: Diagnostics }) {
  const { playing, finished, arcadeRuns, puzzleSolves } = found.counts;
  const facts = {
    version: found.version,
    auth: t(`status.modes.${found.auth}`),
    started: timeAgo(new Date(Date.now() - found.uptimeSeconds * 1000).toISOString()),
    streams: t('status.outOf', found.streams),
    database: formatBytes(found.databaseBytes),
    freeDisk: formatBytes(found.freeDiskBytes),
    memory: formatBytes(found.memoryBytes),
    timeZone: found.timeZone,
    file: found.paths.database,
  };
  return (
    <>
      <Facts large facts={{ playing, finished, arcadeRuns, puzzleSolves }} />
      <div class="admin-card">
        <Facts facts={facts} />
      </div>
      {found.importProblems > 0 && (
        <p class="empty">{t('status.importProblems', { count: found.importProblems })}</p>
      )}
    </>
  );
}

export function StatusSection() {
  const found = useAnswer('GET /admin/diagnostics');
  return (
    <>
      <Unread of={found} />
      {found.value && <Status found={found.value} />}
    </>
  );
}
