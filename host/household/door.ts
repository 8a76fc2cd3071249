import { Refusal } from '../http/refusal.js';
import { browserPolicy } from '../identity/browser-policy.js';
import type { FrontDoor } from '../identity/door.js';
import { csrfGuard } from './cookies.js';
import { sweepGuestLinks } from './guest-links.js';
import { guestPage } from './guest-page.js';
import { identify, type DoorServices } from './identify.js';
import { mintLink, printedLink, sweepLinks } from './links.js';
import { TrustedProxies } from './proxy.js';
import { findMember, hasAdmin } from './roster.js';
import { sweepSessions } from './sessions.js';

/** Our own front door, for a family without isputnik.home. Only a session or a guest link opens it. */
export function householdDoor(services: DoorServices): FrontDoor {
  const { clock, config, db, now } = services;
  const proxies = new TrustedProxies(config.trustProxy);
  return {
    guards: [browserPolicy, proxies.noteHttps, csrfGuard, guestPage(services)],
    sourceOf: proxies.sourceOf,
    identify: (ctx) => identify(services, ctx),

    async findOpponent(id) {
      const member = await findMember(db.read, id);
      if (!member) throw new Refusal(400, 'not-on-roster', 'That person is not in this family.');
      return { id, name: member.name };
    },

    async greet(lanUrl) {
      if (await hasAdmin(db.read)) return [];
      const { path } = await db.write((trx) => mintLink(trx, null, now()));
      return [
        '',
        'To set up your family, open this link or scan the code. Whoever uses it becomes the admin.',
        'It works once, for 24 hours. Starting the host again prints a new one.',
        ...printedLink((config.appUrl ?? lanUrl) + path),
      ];
    },

    sweep: () =>
      db.write(async (trx) => {
        await sweepSessions(trx, clock);
        await sweepLinks(trx, clock);
        await sweepGuestLinks(trx, clock);
      }),
  };
}
