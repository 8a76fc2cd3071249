import { useEffect, useState } from 'preact/hooks';
import type { RecordPage, RecordSummary } from '../../../host/wire/index.js';
import { useLoaded, type Loaded } from '../../platform/net/useLoaded.js';
import { api } from '../../platform/net/api.js';
import { deliveries } from '../../platform/sync/outbox.js';
import { unsentRecords } from './records.js';

interface History {
  readonly records: readonly RecordSummary[];
  /** The ids of those that the host does not have yet. */
  readonly waiting: ReadonlySet<string>;
  /** The page that was last asked for. */
  readonly page: Loaded<RecordPage>;
  /** Present while there are older games. */
  readonly more?: () => void;
}

const newestFirst = (a: RecordSummary, b: RecordSummary) =>
  Date.parse(b.finishedAt) - Date.parse(a.finishedAt);

/** The host's pages so far, and the games that are still on their way to it. `game` must not change. */
export function useHistory(game: string | null): History {
  const [cursor, setCursor] = useState<string | null>(null);
  const [next, setNext] = useState<string | null>(null);
  const here = useLoaded(unsentRecords, [deliveries.value]);
  const unsent = (here.status === 'ready' ? here.value : []).filter(
    (record) => !game || record.game === game,
  );
  const [known, setKnown] = useState(new Map<string, RecordSummary>());
  const query = new URLSearchParams({ ...(game && { game }), ...(cursor && { cursor }) });
  const page = useLoaded(() => api.get<RecordPage>(`/records?${query}`), [cursor, deliveries.value]);
  useEffect(() => {
    if (page.status !== 'ready') return;
    setKnown(new Map([...known, ...page.value.records.map((record) => [record.id, record] as const)]));
    setNext(page.value.next);
  }, [page]);
  return {
    records: [...known.values(), ...unsent.filter(({ id }) => !known.has(id))].sort(newestFirst),
    waiting: new Set(unsent.map(({ id }) => id)),
    page,
    more: next === null ? undefined : () => setCursor(next),
  };
}
