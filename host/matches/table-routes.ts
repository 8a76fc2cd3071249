import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { OfferKind } from '../../engine/turns/match.js';
import { OFFER_STEPS } from '../../engine/turns/offers.js';
import type { Caller, Context } from '../http/context.js';
import { tagAnswer } from '../http/etag.js';
import { route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { clientKey, typedLine } from '../support/text.js';
import { requireViewer, share } from './big-screen.js';
import { playMove, requireSeat, say, takeAction } from './play.js';
import { audienceAt, changeOf, detailOf, headOf } from './present.js';
import { hasLapsed } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';

const MAX_MESSAGE = 120;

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
  route({
    method: 'POST',
    path: `/matches/:id/${kind}`,
    access: 'player',
    summary,
    body: z.object({ action: z.enum(OFFER_STEPS) }),
    async handle(call) {
      const action = { kind, step: call.body.action };
      return reply(call, await takeAction(call.services, call.caller, call.param('id'), action));
    },
  });

export const tableRoutes = [
  route({
    method: 'GET',
    path: '/matches/:id',
    access: 'player',
    summary: 'A match, as the caller may see it',
    query: z.object({ legal: z.string().optional(), as: z.literal('onlooker').optional() }),
    async handle({ services: { matches, clock }, caller, query, param, ctx }) {
      const stored = await matches.read(param('id'));
      const lapsed = hasLapsed(stored.row, clock);
      const live = lapsed ? { ...stored, row: { ...stored.row, status: 'cancelled' as const } } : stored;
      const viewer = requireViewer(live.row, caller);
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
        audience.hearsChat,
        legal,
        headOf(live, audience),
      ]);
      ctx.set('Cache-Control', 'private, no-cache');
      if (tagAnswer(ctx, createHash('sha1').update(tagged).digest('base64url'))) return undefined;
      return detailOf(live, audience, legal);
    },
  }),
  route({
    method: 'POST',
    path: '/matches/:id/moves',
    access: 'player',
    summary: 'Play a move',
    body: z.object({
      move: z.unknown().optional(),
      moveCount: z.int().min(0),
      moveId: clientKey.optional(),
      takebacks: z.int().min(0).optional(),
    }),
    handle: async (call) =>
      reply(call, await playMove(call.services, call.caller, call.param('id'), call.body)),
  }),
  route({
    method: 'POST',
    path: '/matches/:id/resign',
    access: 'player',
    summary: 'Resign, or leave a larger table',
    handle: async (call) =>
      reply(call, await takeAction(call.services, call.caller, call.param('id'), { kind: 'resign' })),
  }),
  offerRoute('draw', 'Offer, accept, decline or withdraw an end by agreement'),
  offerRoute('takeback', 'Ask for, grant, decline or withdraw a takeback'),
  route({
    method: 'POST',
    path: '/matches/:id/big-screen',
    access: 'member',
    summary: 'Put a match on the big screen for the family to watch, or take it off',
    body: z.object({ shared: z.boolean() }),
    handle: async (call) =>
      reply(call, await share(call.services, call.caller, call.param('id'), call.body.shared)),
  }),
  route({
    method: 'POST',
    path: '/matches/:id/messages',
    access: 'player',
    summary: 'Say something to the table',
    body: z.object({ text: typedLine(MAX_MESSAGE), after: z.int().min(0).optional() }),
    async handle(call) {
      const said = await say(call.services, call.caller, call.param('id'), call.body);
      call.ctx.status = 201;
      return reply(call, said);
    },
  }),
];
