import { signal } from '@preact/signals';
import type { WaitingSummary } from '../../host/wire/index.js';
import { api } from './api.js';
import { coalesced, ignoreFailure } from './coalesce.js';
import { follow } from './live.js';

const EVERY_MS = 60_000;

/** The ids of the invitations and matches that wait for this member. */
export const waiting = signal<ReadonlySet<string>>(new Set());

const refresh = coalesced(() =>
  api.get<WaitingSummary>('/summary').then(({ invitations, yourMove }) => {
    waiting.value = new Set([...invitations, ...yourMove].map(({ id }) => id));
  }, ignoreFailure),
);

/** Keeps `waiting` current: live in a visible tab, once a minute in a hidden one. */
export function watchWaiting(userId: string): () => void {
  const timer = setInterval(() => document.hidden && void refresh(), EVERY_MS);
  const unfollow = follow({
    pollMs: 10_000,
    refresh: () => void refresh(),
    onChange({ id, status, createdBy, players, turn }) {
      const waits =
        status === 'invited' ? createdBy !== userId : turn !== null && players[turn].id === userId;
      const others = [...waiting.value].filter((known) => known !== id);
      waiting.value = new Set(waits ? [...others, id] : others);
    },
  });
  return () => {
    clearInterval(timer);
    unfollow();
  };
}
