import type { Transaction } from '../db/database.js';
import { isGuestId, parseUser } from '../identity/user.js';
import { cut } from '../support/text.js';
import { iso } from '../support/time.js';
import { MAX_MEMBER_NAME, MAX_MEMBERS } from '../wire/index.js';
import { guestLinks } from './guest-links.js';
import { everyMember, listMembers, sameName, type MemberRow } from './roster.js';

/** Someone named in a backup, whose rows may hold anything. */
type Claims = Partial<Record<keyof MemberRow, unknown>>;

function rowFor(
  { id, name, lang, theme = 'system', removed_at }: Claims,
  now: number,
): MemberRow | undefined {
  if (typeof id !== 'string' || isGuestId(id) || id.startsWith('system:')) return undefined;
  const user = parseUser({
    id,
    name: String(name),
    role: 'member',
    lang: String(lang),
    theme: String(theme),
  });
  if (user?.id !== id) return undefined;
  const dates = { created_at: iso(now), removed_at: removed_at ? iso(now) : null };
  return { ...user, ...dates, name: cut(user.name, MAX_MEMBER_NAME), role: 'member' };
}

/** The tables and columns that name a member. */
const referencesToMembers = (trx: Transaction) =>
  trx.raw<{ name: string; from: string }[]>(
    `SELECT own.name, link."from" FROM main.sqlite_master AS own, pragma_foreign_key_list(own.name, 'main') AS link
      WHERE own.type = 'table' AND link."table" = 'household_members'`,
  );

/** Today's member takes over the id, and so the games, of their namesake. Their devices stay signed in. */
async function takeOver(trx: Transaction, member: MemberRow, id: string): Promise<void> {
  await everyMember(trx).insert({ ...member, id });
  for (const { name, from } of await referencesToMembers(trx))
    await trx(name).where(from, member.id).update(from, id);
  await trx.raw('UPDATE OR REPLACE main.children SET member_id = ? WHERE member_id = ?', [id, member.id]);
  await everyMember(trx).where({ id: member.id }).delete();
}

function freeName(wanted: string, roster: MemberRow[]): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${cut(wanted, MAX_MEMBER_NAME - 4)} ${count}`;
    if (!roster.some((member) => sameName(member.name, name))) return name;
  }
}

/**
 * Puts players whom the household has never known on its roster: as members without a device, so that nobody
 * is let in until an admin gives them a link.
 */
export async function adoptPlayers(trx: Transaction, now: number, earlier: Claims[] = []): Promise<void> {
  const named = [...earlier, ...(await trx('members').select<Claims[]>('id', 'name'))];
  const namedIds = new Set(named.map(({ id }) => id));
  const known = new Set(await everyMember(trx).pluck('id'));
  let roster = await listMembers(trx);
  for (const stranger of named.flatMap((claims) => rowFor(claims, now) ?? [])) {
    if (known.has(stranger.id)) continue;
    known.add(stranger.id);
    const namesake = roster.find(({ id, name }) => !namedIds.has(id) && sameName(name, stranger.name));
    if (stranger.removed_at) await everyMember(trx).insert(stranger);
    else if (namesake) await takeOver(trx, namesake, stranger.id);
    else if (roster.length >= MAX_MEMBERS) continue;
    else await everyMember(trx).insert({ ...stranger, name: freeName(stranger.name, roster) });
    roster = await listMembers(trx);
  }
}

interface Moments {
  now: number;
  /** When the earlier restores were. What one of them did to the household bears its exact time. */
  restoredAt: string[];
}

/** Those whom an earlier restore added go with their games, unless they have been given a link or more since. */
async function dropAdopted(trx: Transaction, backup: string, { restoredAt }: Moments): Promise<void> {
  const adopted = everyMember(trx)
    .whereIn('created_at', restoredAt)
    .where({ role: 'member' })
    .whereRaw('COALESCE(removed_at, created_at) = created_at');
  const mentions = [
    { name: 'main.members', from: 'id' },
    { name: `${backup}.household_members`, from: 'id' },
    ...(await referencesToMembers(trx)),
  ];
  for (const { name, from } of mentions)
    void adopted.whereNotIn('id', trx(name).whereNotNull(from).select(from));
  await adopted.delete();
}

/** A guest link ends with its match, and works again if the match comes back. */
export async function followMatches(trx: Transaction, { now, restoredAt }: Moments): Promise<void> {
  const matches = trx('main.matches').select('id');
  await guestLinks(trx)
    .whereIn('revoked_at', restoredAt)
    .whereIn('match_id', matches)
    .whereIn('member_id', everyMember(trx).whereNull('removed_at').select('id'))
    .update({ revoked_at: null });
  await guestLinks(trx)
    .whereNull('revoked_at')
    .whereNotIn('match_id', matches)
    .update({ revoked_at: iso(now) });
}

/**
 * For a restore to call in its transaction, once the games' rows are replaced and while the backup is still
 * attached as `backup`. Today's roles, names, devices, PINs, removals and links all stand.
 */
export async function reconcileHousehold(trx: Transaction, backup: string, moments: Moments): Promise<void> {
  const earlier = await trx(`${backup}.household_members`).select<Claims[]>();
  // Behind the gateway there is no roster of ours, then or now.
  if (earlier.length === 0 && !(await everyMember(trx).first('id'))) return;
  await dropAdopted(trx, backup, moments);
  await adoptPlayers(trx, moments.now, earlier);
  await followMatches(trx, moments);
  for (const { id, name } of await everyMember(trx).select('id', 'name')) {
    await trx('members').where({ id }).update({ name });
  }
}
