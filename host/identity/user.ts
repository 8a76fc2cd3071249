import { cut, oneLine } from '../support/text.js';
import { LANG, MAX_ID, MAX_NAME, THEME, type Player, type Role, type User } from '../wire/index.js';

const ROLES: readonly Role[] = ['admin', 'member', 'guest'];

export const isGuestId = (id: string): boolean => id.startsWith('guest_');

/** A query for everyone else's id. As two ranges, it passes over all the guests that there have ever been. */
export const KNOWN_MEMBERS =
  "SELECT id FROM members WHERE id < 'guest_' UNION ALL SELECT id FROM members WHERE id >= 'guest`'";

export const playerOf = (id: string, name: string): Player =>
  isGuestId(id) ? { id, name, guest: true } : { id, name };

/** The user that these claims describe, or `undefined` if they describe nobody. */
export function parseUser(claims: Partial<Record<keyof User, string>>): User | undefined {
  const { name = '', lang = '', theme = '', guestMatch = '' } = claims;
  const id = claims.id?.trim() ?? '';
  const role = ROLES.find((known) => known === claims.role);
  if (!role || !id || id.length > MAX_ID || isGuestId(id) !== (role === 'guest')) return undefined;
  const user = {
    id,
    name: cut(oneLine(name), MAX_NAME) || id,
    role,
    lang: LANG.test(lang) ? lang : 'en',
    theme: THEME.test(theme) ? theme : 'minimalist',
  };
  if (role !== 'guest') return user;
  return /^[\w-]{1,64}$/.test(guestMatch) ? { ...user, guestMatch } : undefined;
}
