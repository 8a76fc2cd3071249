import type { Logger } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import type { Database } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { browserPolicy } from '../identity/browser-policy.js';
import { socketSource, type FrontDoor } from '../identity/door.js';
import { HOUR, type Now } from '../support/time.js';
import { csrfGuard, sessionToken, setSessionToken } from './cookies.js';
import { mintLink } from './links.js';
import { findMember, hasAdmin } from './roster.js';
import { findSession, renewSession } from './sessions.js';

const RENEW_EVERY = HOUR;

/** Our own front door, for a family without isputnik.home. Only a session cookie opens it. */
export function householdDoor(db: Database, log: Logger, now: Now): FrontDoor {
  return {
    guards: [browserPolicy, csrfGuard],
    sourceOf: socketSource,

    async identify(ctx) {
      const token = sessionToken(ctx);
      const session = token ? await findSession(db.read, token, now()) : undefined;
      const member = session && (await findMember(db.read, session.member_id));
      if (!token || !session || !member) {
        throw new Refusal(401, 'household-signed-out', 'This device is not signed in. Ask for a join link.');
      }
      if (now() - Date.parse(session.last_seen_at) >= RENEW_EVERY) {
        setSessionToken(ctx, token);
        await db
          .write((trx) => renewSession(trx, session.id, now()))
          .catch((err: unknown) => log.error({ err }, 'Could not renew a session'));
      }
      const { id, name, role, lang, theme } = member;
      return { user: { id, name, role, lang, theme }, sessionId: session.id };
    },

    async findOpponent(id) {
      const member = await findMember(db.read, id);
      if (!member) throw new Refusal(400, 'not-on-roster', 'That person is not in this family.');
      return { id, name: member.name };
    },

    async greet(lanUrl) {
      if (await hasAdmin(db.read)) return [];
      const url = lanUrl + (await db.write((trx) => mintLink(trx, null, now()))).path;
      return [
        '',
        'To set up your family, open this link or scan the code. Whoever uses it becomes the admin.',
        'It works once, for 24 hours. Starting the host again prints a new one.',
        '',
        url,
        '',
        renderUnicodeCompact(url, { border: 2 }),
      ];
    },
  };
}
