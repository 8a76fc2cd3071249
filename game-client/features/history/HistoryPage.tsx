import './history.css';
import { useEffect } from 'preact/hooks';
import { useSearchParams } from 'wouter-preact';
import type { RecordSummary } from '../../../host/wire/index.js';
import { games } from '../../../scenes/registry.js';
import { Page } from '../../shell/chrome/Page.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName, language, wordsIn } from '../../platform/words/words.js';
import { RecordRow } from './RecordRow.js';
import { useHistory } from './useHistory.js';

const t = wordsIn('history');
const GAME_IDS = games.filter(({ kind }) => kind === 'turns').map(({ id }) => id);

const dayOf = ({ finishedAt }: RecordSummary): string =>
  new Date(finishedAt).toLocaleDateString(language.value, { dateStyle: 'long' });

function Records({ game }: { game: string | null }) {
  const { records, waiting, page, more } = useHistory(game);
  const days = new Map<string, RecordSummary[]>();
  for (const record of records) days.set(dayOf(record), [...(days.get(dayOf(record)) ?? []), record]);
  const isEmpty = page.status === 'ready' && records.length === 0;
  return (
    <>
      {isEmpty && <p class="empty">{t('empty')}</p>}
      {[...days].map(([day, ofDay]) => (
        <div key={day} class="match-group">
          <h2>{day}</h2>
          <ul>
            {ofDay.map((record) => (
              <RecordRow key={record.id} record={record} isWaiting={waiting.has(record.id)} />
            ))}
          </ul>
        </div>
      ))}
      <Unread of={page} />
      {more && page.status === 'ready' && <Button icon="down" label={t('older')} onClick={more} />}
    </>
  );
}

/** My games. The filter is kept in the address, so coming back from a replay finds it as it was. */
export function HistoryPage() {
  const [search, setSearch] = useSearchParams();
  const game = GAME_IDS.find((id) => id === search.get('game')) ?? null;
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <Page title={t('tabs.history')}>
      <section class="history">
        <h1>{t('tabs.history')}</h1>
        <Choice
          label={t('filter')}
          options={[
            { id: '', label: t('everything') },
            ...GAME_IDS.map((id) => ({ id, label: gameName(id) })),
          ]}
          value={game ?? ''}
          onChange={(id) => setSearch(id ? { game: id } : {}, { replace: true })}
        />
        <Records key={game} game={game} />
      </section>
    </Page>
  );
}
