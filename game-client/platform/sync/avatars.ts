import type { AvatarName } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { coalesced, ignoreFailure } from '../net/coalesce.js';
import { follow } from '../net/live.js';
import { session } from '../session/session.js';

/** A page that wakes sooner than this after it last asked does not ask again. */
const FRESH_MS = 60_000;

const MOST_UNMET = 50;

/** Members of the roster of whom the host had not heard. */
const unmet = new Set<string>();
const askedAbout = new Set<string>();
let askedAt = performance.now();

/** A locked device has no session, and one that was remembered by an earlier version has no avatars. */
export const avatarOf = (id: string): AvatarName | undefined => session.value?.avatars?.[id];

export const refreshAvatars = coalesced(async () => {
  askedAt = performance.now();
  const { user, avatars } = await api('GET /me', { query: { also: [...unmet].join() || undefined } });
  const known = session.peek();
  if (known?.user.id === user.id && JSON.stringify(known.avatars) !== JSON.stringify(avatars))
    session.value = { ...known, avatars };
});

const refresh = () => void refreshAvatars().catch(ignoreFailure);

/** Asks once about a member who has joined the family, or a visitor's room, since the page opened. */
export function lookUpAvatar(id: string): void {
  if (!session.peek() || id.startsWith('guest_') || askedAbout.has(id)) return;
  askedAbout.add(id);
  refresh();
}

/** Gives a face to those on the roster who have yet to open the games. */
export function expectMembers(ids: readonly string[]): void {
  const faceless = ids.filter((id) => !avatarOf(id) && !unmet.has(id)).slice(0, MOST_UNMET - unmet.size);
  for (const id of faceless) unmet.add(id);
  if (faceless.length > 0) refresh();
}

export const followAvatars = (): (() => void) =>
  follow({
    pollMs: 10 * FRESH_MS,
    refresh: () => performance.now() - askedAt > FRESH_MS && refresh(),
    onPeople: ({ changed }) => changed === 'avatars' && refresh(),
  });
