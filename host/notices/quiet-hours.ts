import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import type { QuietHours } from '../wire/index.js';

interface QuietRow {
  member_id: string;
  enabled: number;
  starts: string;
  ends: string;
  time_zone: string;
}

const rows = (db: Knex) => db<QuietRow>('quiet_hours');

const hoursIn = ({ enabled, starts, ends, time_zone }: QuietRow): QuietHours => ({
  enabled: enabled !== 0,
  starts,
  ends,
  timeZone: time_zone,
});

const insert = (trx: Transaction, member_id: string, { enabled, starts, ends, timeZone }: QuietHours) =>
  rows(trx)
    .insert({ member_id, enabled: Number(enabled), starts, ends, time_zone: timeZone })
    .onConflict('member_id');

export async function quietHoursOf(db: Knex, memberId: string): Promise<QuietHours | undefined> {
  const row = await rows(db).where({ member_id: memberId }).first();
  return row && hoursIn(row);
}

export async function setQuietHours(trx: Transaction, memberId: string, hours: QuietHours): Promise<void> {
  await insert(trx, memberId, hours).merge();
}

/** A family that is apart does not share its night, so a member's first device makes theirs quiet. */
export async function quietenNights(trx: Transaction, memberId: string, timeZone: string): Promise<void> {
  await insert(trx, memberId, { enabled: true, starts: '22:00', ends: '08:00', timeZone }).ignore();
}

export function isQuiet({ enabled, starts, ends, timeZone }: QuietHours, date: number): boolean {
  if (!enabled) return false;
  const time = new Date(date).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
  return starts < ends ? starts <= time && time < ends : starts <= time || time < ends;
}

export async function quietMembers(db: Knex, among: readonly string[], date: number): Promise<string[]> {
  const found = await rows(db).whereIn('member_id', among);
  return found.filter((row) => isQuiet(hoursIn(row), date)).map(({ member_id }) => member_id);
}
