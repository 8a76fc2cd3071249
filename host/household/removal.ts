import { SequenceError } from '../../engine/turns/match.js';
import { markChild } from '../child-store/store.js';
import type { Caller, Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { openMatches } from '../match-store/queries.js';
import { answer } from '../matches/invitations.js';
import { takeAction } from '../matches/play.js';
import { leaveOrSetAside } from '../matches/set-aside.js';
import { forgetMistakes } from '../puzzles/mistakes.js';
import type { Services } from '../services/services.js';
import { emptyShelves } from '../shelf/store.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import { revokeLinksOf } from './guest-links.js';
import { writeKeepingAdmin } from './last-admin.js';
import { endLinksOf } from './links.js';
import { clearPin } from './pins.js';
import { endMatchesOfRevoked } from './revoked-matches.js';
import { endStreamsOf } from './rights.js';
import { changeMember, everyMember } from './roster.js';
import { enrolments, unenrol } from './sessions.js';

/** Nobody is left waiting for a move that will never come. */
async function leaveMatches(services: Services, leaver: Caller): Promise<void> {
  for (const { id, status, created_by } of await openMatches(services.db.read, leaver.user, services.clock)) {
    try {
      await leaveOrSetAside(services, leaver, id, () =>
        status === 'playing'
          ? takeAction(services, leaver, id, { kind: 'resign' })
          : answer(services, leaver, id, created_by === leaver.user.id ? 'cancel' : 'decline'),
      );
    } catch (error) {
      // It has just ended by itself, or they have left it already.
      if (!(error instanceof Refusal || error instanceof SequenceError)) throw error;
    }
  }
}

/** A restore may bring back the matches and saves of those who were removed since, and a crash may cut a removal short. */
export async function leaveMatchesOfRemoved(services: Services): Promise<void> {
  if (services.config.auth.mode !== 'household') return;
  const removed = await everyMember(services.db.read).whereNotNull('removed_at');
  for (const user of removed) await leaveMatches(services, { user, ip: '', requestId: newId() });
  const ids = removed.map(({ id }) => id);
  if (await services.db.read('saves').whereIn('member_id', ids).first('id'))
    await services.db.write((trx) => emptyShelves(trx, ids));
  if (await services.db.read('mistakes').whereIn('member_id', ids).first('game'))
    await services.db.write((trx) => forgetMistakes(trx, ids));
  await endMatchesOfRevoked(services);
}

/** Takes a member off the roster, with every way in that they had or gave. Their finished games stay. */
export async function removeMember(
  services: Services,
  caller: Caller,
  id: string,
  ctx: Context,
): Promise<void> {
  const { events, streams, now } = services;
  const { member, guestLinks } = await writeKeepingAdmin(services, ctx, async (trx) => {
    const member = await changeMember(trx, id, { removed_at: iso(now()) });
    for (const enrolment of await enrolments(trx).where({ member_id: id })) await unenrol(trx, enrolment);
    await endLinksOf(trx, id, now());
    await clearPin(trx, id);
    await markChild(trx, id, false);
    await emptyShelves(trx, [id]);
    await forgetMistakes(trx, [id]);
    await events.add(trx, { event: 'member.removed', origin: caller, detail: member.name });
    return { member, guestLinks: await revokeLinksOf(trx, id, now()) };
  });
  await services.children.refresh(id);
  streams.end((listener) => listener.caller.user.id === id);
  for (const linkId of guestLinks) endStreamsOf(services, linkId);
  await services.rooms.removeEverywhere(id);
  await leaveMatches(services, { ...caller, user: member });
}
