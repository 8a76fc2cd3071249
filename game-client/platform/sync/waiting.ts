import { signal } from '@preact/signals';
import type { MatchSummary, WaitingSummary } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { coalesced, ignoreFailure } from '../net/coalesce.js';
import { follow } from '../net/live.js';

const EVERY_MS = 60_000;

/** The ids of the invitations and matches that wait for this member. */
export const waiting = signal<ReadonlySet<string>>(new Set());

const refresh = coalesced(() =>
  api.get<WaitingSummary>('/summary').then(({ invitations, yourMove, offers }) => {
    waiting.value = new Set([...invitations, ...yourMove, ...offers].map(({ id }) => id));
  }, ignoreFailure),
);

/** For a move, or for an answer to an invitation or an offer. */
export const waitsFor = ({ players, active, awaited }: MatchSummary, userId: string): boolean =>
  players.some(({ id, left }, seat) => id === userId && !left && [...active, ...awaited].includes(seat));

/** Keeps `waiting` current: live in a visible tab, once a minute in a hidden one. */
export function watchWaiting(userId: string): () => void {
  const timer = setInterval(() => document.hidden && void refresh(), EVERY_MS);
  const unfollow = follow({
    pollMs: 10_000,
    refresh: () => void refresh(),
    onChange(match) {
      const others = [...waiting.value].filter((known) => known !== match.id);
      waiting.value = new Set(waitsFor(match, userId) ? [...others, match.id] : others);
    },
  });
  return () => {
    clearInterval(timer);
    unfollow();
  };
}
