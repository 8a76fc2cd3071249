import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import { at } from '../../engine/core/lists.js';
import { AVATARS, type AvatarName } from '../wire/index.js';
import { isGuestId, KNOWN_MEMBERS } from './user.js';

/** A member, past or present, and their avatar. */
export interface Wearer {
  readonly id: string;
  readonly name: string;
  readonly avatar: AvatarName;
  /** They chose it and are still of the family, so nobody else may. */
  readonly holds: boolean;
}

interface Row {
  id: string;
  name: string;
  avatar: string | null;
  removed: 0 | 1;
}

/** In the order of joining. A household's member has no row in `members` until they first sign in. */
const FAMILY = `
  SELECT id, roster.name, avatar, removed_at IS NOT NULL AS removed, 0 AS list, roster.rowid AS place
    FROM household_members AS roster LEFT JOIN members USING (id)
  UNION ALL
  SELECT id, name, avatar, 0, 1, rowid FROM members
    WHERE id IN (${KNOWN_MEMBERS}) AND id NOT IN (SELECT id FROM household_members)
  ORDER BY list, place`;

const chosenIn = ({ avatar }: Row): AvatarName | undefined => AVATARS.find((name) => name === avatar);

/** The first avatar that nobody has, counting on from one that follows from the id. Past the last, they repeat. */
function spareFor(id: string, worn: ReadonlySet<AvatarName>): AvatarName {
  const first = createHash('sha256').update(id).digest().readUInt32BE() % AVATARS.length;
  const order = [...AVATARS.slice(first), ...AVATARS.slice(0, first)];
  return order.find((name) => !worn.has(name)) ?? at(order, 0);
}

/**
 * Everyone's avatar. Whoever has not chosen is lent one that nobody else has, and a newcomer changes nobody's.
 * isputnik.home keeps its roster to itself, so a page names the members who are `expected`.
 */
export async function wearers(db: Knex, expected: readonly string[] = []): Promise<Wearer[]> {
  const known = await db.raw<Row[]>(FAMILY);
  const unmet = [...new Set(expected)].filter((id) => !known.some((row) => row.id === id));
  const rows = [...known, ...unmet.map((id): Row => ({ id, name: id, avatar: null, removed: 0 }))].filter(
    ({ id }) => !isGuestId(id),
  );
  const worn = new Set(rows.flatMap((row) => chosenIn(row) ?? []));
  return rows.map((row) => {
    const chosen = chosenIn(row);
    const avatar = chosen ?? spareFor(row.id, worn);
    worn.add(avatar);
    return { id: row.id, name: row.name, avatar, holds: chosen !== undefined && !row.removed };
  });
}

export const avatarsById = (people: readonly Wearer[]): Record<string, AvatarName> =>
  Object.fromEntries(people.map(({ id, avatar }) => [id, avatar]));

/** The avatars that `id` may not choose. In a family so large that the others hold them all, any may be shared. */
export function heldByOthers(people: readonly Wearer[], id: string): AvatarName[] {
  const held = new Set(people.filter((other) => other.holds && other.id !== id).map(({ avatar }) => avatar));
  return held.size < AVATARS.length ? [...held] : [];
}
