import { computed } from '@preact/signals';
import type { MatchSummary } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { currentUser } from '../session/session.js';
import { Query } from './query.js';

/** For a move, or for an answer to an invitation or an offer. */
export const waitsFor = ({ players, active, awaited }: MatchSummary, userId: string): boolean =>
  players.some(({ id, left }, seat) => id === userId && !left && [...active, ...awaited].includes(seat));

async function fetchIds(): Promise<string[]> {
  const { invitations, yourMove, offers } = await api('GET /summary');
  return [...invitations, ...yourMove, ...offers].map(({ id }) => id);
}

/** Live in a visible tab, and once a minute in a hidden one. */
export const waitingQuery = new Query(fetchIds, {
  live: {
    pollMs: 10_000,
    isDue: () => document.hidden,
    apply(ids, match) {
      const others = ids.filter((id) => id !== match.id);
      return waitsFor(match, currentUser().id) ? [...others, match.id] : others;
    },
  },
});

/** The ids of the invitations and matches that are known to wait for this member. */
export const waiting = computed<ReadonlySet<string>>(() => new Set(waitingQuery.current.value));
