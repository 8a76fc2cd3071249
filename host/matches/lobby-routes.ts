import { z } from 'zod';
import { otherSeat, SEATS } from '../../engine/turns/contract.js';
import { route } from '../http/route.js';
import { MAX_ID, MAX_NAME } from '../identity/user.js';
import { typedLine } from '../support/text.js';
import type { MatchList, WaitingSummary } from '../wire/index.js';
import { bigScreen } from './big-screen.js';
import { answer, invite, rematch, type Answer } from './invitations.js';
import { summaryOf } from './present.js';
import { openMatches, recentMatches } from './queries.js';
import { askedSeat, creatorSeat, seatOf } from './rows.js';
import type { Change } from './store.js';

const summaryAfter = ({ after, players }: Change) => summaryOf(after.row, players);

const answerRoute = (given: Answer, summary: string) =>
  route({
    method: 'POST',
    path: `/matches/:id/${given}`,
    access: 'player',
    summary,
    handle: async ({ services, caller, param }) =>
      summaryAfter(await answer(services, caller, param('id'), given)),
  });

export const lobbyRoutes = [
  route({
    method: 'GET',
    path: '/summary',
    access: 'user',
    summary: 'Invitations and offers to answer, and matches where it is the caller’s move',
    async handle({ services: { db, matches, clock }, caller: { user } }): Promise<WaitingSummary> {
      const invitations: WaitingSummary['invitations'] = [];
      const yourMove: WaitingSummary['yourMove'] = [];
      const offers: WaitingSummary['offers'] = [];
      for (const row of await openMatches(db.read, user, clock)) {
        const { id, game, status, turn, created_at: createdAt, updated_at: updatedAt } = row;
        const players = await matches.playersOf(row);
        if (status === 'invited' && row.created_by !== user.id) {
          invitations.push({ id, game, from: players[creatorSeat(row)], createdAt });
        } else if (turn === seatOf(row, user)) {
          yourMove.push({ id, game, opponent: players[otherSeat(turn)], updatedAt });
        } else if (turn !== null && askedSeat(row) !== undefined) {
          offers.push({ id, game, opponent: players[turn], updatedAt });
        }
      }
      return {
        invitations,
        yourMove,
        offers,
        counts: { invitations: invitations.length, yourMove: yourMove.length },
      };
    },
  }),
  route({
    method: 'GET',
    path: '/matches',
    access: 'user',
    summary: 'The caller’s 100 last updated matches, without declined and cancelled ones',
    async handle({ services: { db, matches, clock }, caller }): Promise<MatchList> {
      const list: MatchList = { matches: [] };
      for (const row of await recentMatches(db.read, caller.user, clock)) {
        list.matches.push(summaryOf(row, await matches.playersOf(row)));
      }
      return list;
    },
  }),
  route({
    method: 'GET',
    path: '/big-screen',
    access: 'member',
    summary: 'The matches that the family may watch, the last one put up first',
    handle: ({ services }) => bigScreen(services),
  }),
  route({
    method: 'POST',
    path: '/matches',
    access: 'member',
    summary: 'Invite someone to a match',
    body: z.object({
      game: z.string(),
      options: z.unknown().default({}),
      opponent: z.object({ id: z.string().trim().min(1).max(MAX_ID), name: typedLine(MAX_NAME) }),
      seat: z.literal(SEATS).default(0),
    }),
    async handle({ services, caller, body, ctx }) {
      const made = await invite(services, caller, body);
      ctx.status = 201;
      return summaryAfter(made);
    },
  }),
  answerRoute('accept', 'Accept an invitation'),
  answerRoute('decline', 'Decline an invitation'),
  answerRoute('cancel', 'Withdraw an invitation'),
  route({
    method: 'POST',
    path: '/matches/:id/rematch',
    access: 'member',
    summary: 'Offer a rematch with seats swapped, or take up the opponent’s offer',
    async handle({ services, caller, param, ctx }) {
      const next = await rematch(services, caller, param('id'));
      ctx.status = next.before ? 200 : 201;
      return summaryAfter(next);
    },
  }),
];
