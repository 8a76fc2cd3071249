import { computed, signal } from '@preact/signals';
import type { MatchSummary } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { currentUser, fetchMe, session } from '../session/session.js';
import { Query } from './query.js';

/** For a move, or for an answer to an invitation or an offer. */
export const waitsFor = ({ players, active, awaited }: MatchSummary, userId: string): boolean =>
  players.some(({ id, left }, seat) => id === userId && !left && [...active, ...awaited].includes(seat));

/** For an admin: a child is asking for more time. */
export const isChildAsking = signal(false);

async function fetchIds(): Promise<string[]> {
  const { invitations, yourMove, offers, child, childAsks = false } = await api('GET /summary');
  isChildAsking.value = childAsks;
  // A page may stay open for weeks, and must not miss that its member has been marked as a child.
  if (child !== currentUser().child) session.value = await fetchMe();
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
