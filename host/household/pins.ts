import { scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import type { Knex } from 'knex';
import type { Clock } from '../clock/clock.js';
import type { Database, Transaction } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { DAY, iso, MINUTE, SECOND } from '../support/time.js';
import type { Person } from '../wire/index.js';
import { newToken } from './tokens.js';

const FREE_TRIES = 5;
const FIRST_WAIT = 5 * MINUTE;
const HASH_BYTES = 32;

interface PinRow {
  member_id: string;
  salt: string;
  hash: string;
  wrong_tries: number;
  blocked_until: string | null;
}

const pins = (db: Knex) => db<PinRow>('household_pins');
const derive = promisify<string, string, number, Buffer>(scrypt);
const UNTRIED = { wrong_tries: 0, blocked_until: null };

export const membersWithPins = (db: Knex): Promise<string[]> => pins(db).pluck('member_id');

export const adminNeedsPin = ({ id, name }: Person): Refusal =>
  new Refusal(409, 'admin-needs-pin', `An admin needs a PIN to share a device, and ${name} has none.`, {
    details: { id, name },
  });

/** Called after each change that could put an admin without a PIN on a shared device, to refuse it. */
export async function requireAdminPins(trx: Transaction): Promise<void> {
  const exposed = await trx('household_members as member')
    .join('household_enrolments as own', 'own.member_id', 'member.id')
    .join('household_enrolments as other', 'other.session_id', 'own.session_id')
    .whereRaw("member.role = 'admin' AND other.member_id <> member.id")
    .whereNotIn('member.id', pins(trx).select('member_id'))
    .first<Person | undefined>('member.id', 'member.name');
  if (exposed) throw adminNeedsPin(exposed);
}

/** Slow, so it is done before the transaction that stores it. */
export async function hashPin(pin: string): Promise<Pick<PinRow, 'salt' | 'hash'>> {
  const salt = newToken();
  return { salt, hash: (await derive(pin, salt, HASH_BYTES)).toString('hex') };
}

export async function setPin(trx: Transaction, memberId: string, hashed: Pick<PinRow, 'salt' | 'hash'>) {
  await pins(trx)
    .insert({ member_id: memberId, ...hashed, ...UNTRIED })
    .onConflict('member_id')
    .merge();
}

export async function clearPin(trx: Transaction, memberId: string): Promise<void> {
  await pins(trx).where({ member_id: memberId }).delete();
  await requireAdminPins(trx);
}

const waitAfter = (tries: number) => Math.min(DAY, FIRST_WAIT * 2 ** (tries - FREE_TRIES));

/** Setting the date on is no way round it. */
function waitLeft({ blocked_until, wrong_tries }: PinRow, clock: Clock): number {
  const wait = waitAfter(wrong_tries);
  return blocked_until ? wait - clock.sureAge(Date.parse(blocked_until) - wait) : 0;
}

/** A try counts as wrong until it proves right, so that many sent at once cannot all slip through. */
async function countTry(trx: Transaction, memberId: string, clock: Clock): Promise<PinRow | undefined> {
  const own = () => pins(trx).where({ member_id: memberId });
  const row = await own().first();
  if (!row) return undefined;
  const left = waitLeft(row, clock);
  if (left > 0) {
    const message = `Too many wrong PINs. Try again in ${Math.ceil(left / MINUTE)} min.`;
    throw new Refusal(429, 'pin-blocked', message, { retryAfter: Math.ceil(left / SECOND) });
  }
  const tries = row.wrong_tries + 1;
  await own().update({
    wrong_tries: tries,
    blocked_until: tries < FREE_TRIES ? null : iso(clock.now() + waitAfter(tries)),
  });
  return row;
}

/** Passes if the member has no PIN, or this one. After five wrong in a row, each further try waits longer. */
export async function checkPin(db: Database, memberId: string, pin: string | undefined, clock: Clock) {
  if (pin === undefined) {
    if (!(await pins(db.read).where({ member_id: memberId }).first('member_id'))) return;
    throw new Refusal(403, 'pin-needed', 'This member has a PIN.');
  }
  const row = await db.write((trx) => countTry(trx, memberId, clock));
  if (!row) return;
  if (!timingSafeEqual(await derive(pin, row.salt, HASH_BYTES), Buffer.from(row.hash, 'hex'))) {
    throw new Refusal(403, 'wrong-pin', 'That is not the PIN.', { event: 'pin.refused' });
  }
  await db.write((trx) => pins(trx).where({ member_id: memberId }).update(UNTRIED));
}
