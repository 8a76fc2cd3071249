import { useRef } from 'preact/hooks';
import type { RecordPage, RecordSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { useLoaded, type Loaded } from '../../platform/sync/query.js';
import { listedMember, unsentRecords } from './records.js';

interface History {
  readonly records: readonly RecordSummary[];
  /** The ids of those that the host does not have yet. */
  readonly waiting: ReadonlySet<string>;
  /** All that has come from the host, as one page. */
  readonly page: Loaded<RecordPage>;
  /** Present while there are older games. */
  readonly more?: () => void;
}

const newestFirst = (a: RecordSummary, b: RecordSummary) =>
  Date.parse(b.finishedAt) - Date.parse(a.finishedAt);

const NO_PAGE: RecordPage = { records: [], next: null };

/** Adds the pages that follow `known` until there are more than `count` games, or no more. */
async function fetchPages(game: string | null, known: RecordPage, count: number): Promise<RecordPage> {
  const query = { member: listedMember(), game: game ?? undefined, cursor: known.next ?? undefined };
  const { records, next } = await api('GET /records', { query });
  const all = { records: [...known.records, ...records], next };
  return next && all.records.length <= count ? fetchPages(game, all, count) : all;
}

const live = { isDue: () => false };

/** The host's pages so far, and the games that are still on their way to it. Neither `game` nor the member may change. */
export function useHistory(game: string | null): History {
  const wanted = useRef({ after: NO_PAGE, count: 0 });
  const load = () => {
    const { after, count } = wanted.current;
    // Only a request for older games builds on what is known: a restore may have changed any page.
    wanted.current = { after: NO_PAGE, count };
    return fetchPages(game, after, count);
  };
  const page = useLoaded(load, [], { live });
  const here = useLoaded(unsentRecords, [], { live }).value ?? [];
  const stored = page.value?.records ?? [];
  const unsent = here.filter(
    (record) =>
      !listedMember() && (!game || record.game === game) && !stored.some(({ id }) => id === record.id),
  );
  const more = () => {
    wanted.current = { after: page.value ?? NO_PAGE, count: stored.length };
    page.reload();
  };
  return {
    records: [...stored, ...unsent].sort(newestFirst),
    waiting: new Set(unsent.map(({ id }) => id)),
    page,
    more: page.value?.next ? more : undefined,
  };
}
