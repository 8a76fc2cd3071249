import { createHash } from 'node:crypto';
import type { OfferKind } from '../../engine/turns/match.js';
import type { Caller, Context } from '../http/context.js';
import { tagAnswer } from '../http/etag.js';
import { hasLapsed } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import { route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { requireViewer, share } from './big-screen.js';
import { markRead, say } from './chat.js';
import { lookAt, playMove, requireSeat, takeAction } from './play.js';
import { audienceAt, changeOf, detailOf, headOf, viewAt } from './present.js';

interface Asked {
  services: Services;
  caller: Caller;
  ctx: Context;
}

/** The whole match, or with `Prefer: return=minimal` only what changed. */
function reply({ services, caller, ctx }: Asked, { before, after, players }: Change) {
  const audience = audienceAt(after.row, requireSeat(after.row, caller), players, services.clock.running());
  if (!/\breturn=minimal\b/i.test(ctx.get('Prefer'))) return detailOf(after, audience);
  ctx.set('Preference-Applied', 'return=minimal');
  // A request that changed nothing may come from a page that missed the news, so it gets the position.
  return changeOf(before === after ? undefined : before, after, audience);
}

const offerRoute = (kind: OfferKind, summary: string) =>
  route(`POST /matches/:id/${kind}`, {
    access: 'player',
    summary,
    async handle(call) {
      const action = { kind, step: call.body.action };
      return reply(call, await takeAction(call.services, call.caller, call.param('id'), action));
    },
  });

export const tableRoutes = [
  route('GET /matches/:id', {
    access: 'player',
    summary: 'A match, as the caller may see it',
    async handle({ services, caller, query, param, ctx }) {
      const { matches, clock } = services;
      const stored = await (query.as ? matches.read(param('id')) : lookAt(services, caller, param('id')));
      const lapsed = hasLapsed(stored.row, clock);
      const live = lapsed ? { ...stored, row: { ...stored.row, status: 'cancelled' as const } } : stored;
      const viewer = requireViewer(services, live.row, caller);
      const audience = audienceAt(
        live.row,
        query.as ? null : viewer,
        await matches.playersOf(live.row),
        clock.running(),
      );
      const legal = query.legal === '1';
      // Names and a running clock change without a new version, and the head has them all.
      const tagged = JSON.stringify([
        matches.epoch,
        audience.viewer,
        audience.chatSeat,
        legal,
        headOf(live, audience),
      ]);
      ctx.set('Cache-Control', 'private, no-cache');
      if (tagAnswer(ctx, createHash('sha1').update(tagged).digest('base64url'))) return undefined;
      return detailOf(live, audience, legal);
    },
  }),
  route('GET /matches/:id/view', {
    access: 'player',
    summary: 'An earlier position of a match, as the caller may see it',
    async handle({ services, caller, query, param }) {
      const live = await services.matches.read(param('id'));
      const seat = requireViewer(services, live.row, caller);
      return { state: viewAt(live, query.as ? null : seat, query.ply) };
    },
  }),
  route('POST /matches/:id/moves', {
    access: 'player',
    summary: 'Play a move',
    handle: async (call) =>
      reply(call, await playMove(call.services, call.caller, call.param('id'), call.body)),
  }),
  route('POST /matches/:id/resign', {
    access: 'player',
    summary: 'Resign, or leave a larger table',
    handle: async (call) =>
      reply(call, await takeAction(call.services, call.caller, call.param('id'), { kind: 'resign' })),
  }),
  route('POST /matches/:id/go-on', {
    access: 'player',
    summary: 'Vote to go on without those who have yet to move',
    handle: async (call) =>
      reply(call, await takeAction(call.services, call.caller, call.param('id'), { kind: 'go-on' })),
  }),
  offerRoute('draw', 'Offer, accept, decline or withdraw an end by agreement'),
  offerRoute('takeback', 'Ask for, grant, decline or withdraw a takeback'),
  route('POST /matches/:id/big-screen', {
    access: 'member',
    summary: 'Put a match on the big screen for the family to watch, or take it off',
    handle: async (call) =>
      reply(call, await share(call.services, call.caller, call.param('id'), call.body.shared)),
  }),
  route('POST /matches/:id/read', {
    access: 'player',
    automatic: true,
    summary: 'Note that the caller has read the chat so far, or has seen that the invitation was declined',
    handle: async (call) =>
      reply(call, await markRead(call.services, call.caller, call.param('id'), call.body.upTo)),
  }),
  route('POST /matches/:id/messages', {
    access: 'player',
    summary: 'Say something to the table',
    async handle(call) {
      const said = await say(call.services, call.caller, call.param('id'), call.body);
      call.ctx.status = 201;
      return reply(call, said);
    },
  }),
];
