import type { Database } from '../db/database.js';
import type { MemberRow } from './roster.js';
import type { SessionRow } from './sessions.js';

/** A device, with the member who is playing on it. */
export interface Visit
  extends SessionRow, Pick<MemberRow, 'name' | 'role' | 'lang' | 'theme' | 'removed_at'> {
  enrolled: number;
  pins: number;
}

const VISIT = `SELECT device.*, name, role, lang, theme, removed_at,
    (SELECT COUNT(*) FROM household_enrolments WHERE session_id = device.id) AS enrolled,
    (SELECT COUNT(*) FROM household_pins WHERE member_id = device.member_id) AS pins
  FROM household_sessions AS device JOIN household_members AS member ON member.id = device.member_id
  WHERE token_hash = ?`;

const remembered = new WeakMap<Database, { generation: number; visits: Map<string, Visit> }>();

/** Every request asks this, so it is remembered until anything but a match's play is written. */
export async function visitOf(db: Database, tokenHash: string): Promise<Visit | undefined> {
  const { generation } = db;
  const known = remembered.get(db);
  const visits = known?.generation === generation ? known.visits : new Map<string, Visit>();
  remembered.set(db, { generation, visits });
  if (!visits.has(tokenHash)) {
    const [visit] = await db.read.raw<Visit[]>(VISIT, [tokenHash]);
    if (visit) visits.set(tokenHash, visit);
  }
  return visits.get(tokenHash);
}
