import Bowser from 'bowser';
import type { Knex } from 'knex';
import type { Caller } from '../http/context.js';
import type { Device, DeviceInfo } from '../wire/index.js';
import { listMembers, personOf } from './roster.js';
import { enrolments, sessions } from './sessions.js';

export function deviceInfoOf(userAgent: string): DeviceInfo {
  if (!userAgent) return { browser: '', system: '', form: '' };
  const { browser, os, platform } = Bowser.parse(userAgent);
  return { browser: browser.name ?? '', system: os.name ?? '', form: platform.type ?? '' };
}

/** Every device, or those on which a member is enrolled. */
export async function listDevices(db: Knex, caller: Caller, memberId?: string): Promise<Device[]> {
  const people = new Map((await listMembers(db)).map((member) => [member.id, personOf(member)]));
  const chosen = enrolments(db)
    .where(memberId ? { member_id: memberId } : {})
    .select('session_id');
  const enrolled = await enrolments(db).whereIn('session_id', chosen).orderByRaw('rowid');
  const rows = await sessions(db).whereIn('id', chosen).orderBy('last_seen_at', 'desc');
  return rows.map(({ id, kind, user_agent, created_at: createdAt, last_seen_at: lastSeenAt }) => ({
    id,
    kind,
    ...deviceInfoOf(user_agent),
    members: enrolled.flatMap((each) => (each.session_id === id ? (people.get(each.member_id) ?? []) : [])),
    createdAt,
    lastSeenAt,
    current: id === caller.sessionId,
  }));
}
