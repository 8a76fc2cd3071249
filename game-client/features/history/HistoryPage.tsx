import { useEffect } from 'preact/hooks';
import { useSearchParams } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';
import type { RecordSummary } from '../../../host/wire/index.js';
import { games } from '../../../scenes/registry.js';
import { BRING_IN, historyPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers, useFormerMembers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName, language, wordsIn } from '../../platform/words/words.js';
import { Page } from '../../shell/chrome/Page.js';
import { RecordRow } from './RecordRow.js';
import { listedMember, peopleIn } from './records.js';
import { useHistory } from './useHistory.js';
import './history.css';

const t = wordsIn('history');
const GAME_IDS = games.filter(({ kind }) => kind === 'turns').map(({ id }) => id);

const dayOf = ({ finishedAt }: RecordSummary): string =>
  new Date(finishedAt).toLocaleDateString(language.value, { dateStyle: 'long' });

function Records({ game }: { game: string | null }) {
  const { records, waiting, page, more } = useHistory(game);
  const former = useFormerMembers(peopleIn(records));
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
              <RecordRow key={record.id} record={record} former={former} isWaiting={waiting.has(record.id)} />
            ))}
          </ul>
        </div>
      ))}
      <Unread of={page} />
      {more && page.status === 'ready' && <Button icon="down" label={t('older')} onClick={more} />}
    </>
  );
}

/** My games, or another member's. The filters are kept in the address, so coming back from a replay finds them as they were. */
export function HistoryPage() {
  const [search] = useSearchParams();
  const game = GAME_IDS.find((id) => id === search.get('game'));
  const member = listedMember();
  const others = useLoaded(fetchOthers, []).value ?? [];
  const name = others.find(({ id }) => id === member)?.name;
  const title = member ? (name ? t('theirs', { name }) : t('familys')) : t('tabs.history');
  const show = (filters: Parameters<typeof historyPath>[0]) =>
    navigate(historyPath(filters), { replace: true });
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <Page title={title}>
      <section class="history">
        <header>
          <div class="history-title">
            <h1>{title}</h1>
            <Button icon="plus" label={t('bringIn')} onClick={() => navigate(BRING_IN)} />
          </div>
          <Choice
            label={t('whose')}
            options={[currentUser(), ...others].map(({ id, name }) => ({
              id,
              label: name,
              picture: <Avatar id={id} name={name} />,
            }))}
            value={member ?? currentUser().id}
            onChange={(id) => show({ member: id, game })}
          />
        </header>
        <Choice
          label={t('filter')}
          options={[
            { id: '', label: t('everything') },
            ...GAME_IDS.map((id) => ({ id, label: gameName(id) })),
          ]}
          value={game ?? ''}
          onChange={(id) => show({ member, game: id })}
        />
        <Records key={`${member} ${game}`} game={game ?? null} />
      </section>
    </Page>
  );
}
