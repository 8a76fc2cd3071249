import type { Person, Player } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { currentUser, isGuest } from '../session/session.js';
import { t } from '../words/words.js';
import { expectMembers } from './avatars.js';
import { useLoaded } from './query.js';

/** The family, without the caller. */
export async function fetchOthers(): Promise<Person[]> {
  const { members } = await api('GET /api/games/members');
  expectMembers(members.map(({ id }) => id));
  return members.filter(({ id }) => id !== currentUser().id).map(({ id, name }) => ({ id, name }));
}

/** Given what `fetchOthers` found. */
export const formerAmong = (ids: readonly string[], others: readonly Person[]): string[] =>
  ids.filter((id) => id !== currentUser().id && !others.some((member) => member.id === id));

/** The ids of those among `players` who have left the family. If the roster cannot be had, nobody has. */
export function useFormerMembers(players: readonly Player[]): readonly string[] {
  const others = players.filter(({ id, guest, computer }) => !guest && !computer && id !== currentUser().id);
  const ids = isGuest() ? [] : [...new Set(others.map(({ id }) => id))].sort();
  const former = useLoaded(
    async () => (ids.length > 0 ? formerAmong(ids, await fetchOthers()) : []),
    [ids.join()],
  );
  return former.status === 'ready' ? former.value : [];
}

export function playerLabel(
  { id, name, guest }: Pick<Player, 'id' | 'name' | 'guest'>,
  former: readonly string[],
): string {
  if (guest) return t('guestNamed', { name });
  return former.includes(id) ? t('formerNamed', { name }) : name;
}
