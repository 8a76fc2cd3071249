import { at } from '../../engine/core/lists.js';
import { clockOf } from '../../engine/turns/time-control.js';
import { declinedUnseen, listedMatches, openMatches } from '../match-store/queries.js';
import { creatorSeat, hasLeft, seatOf, unreadAt, type MatchRow } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import { route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { MINUTE } from '../support/time.js';
import type { MatchList, MatchSummary, WaitingSummary } from '../wire/index.js';
import { bigScreen } from './big-screen.js';
import { answer, invite, rematch, seatsForTwo, type Answer } from './invitations.js';
import { requireSeat } from './play.js';
import { opponentOf, summaryOf } from './present.js';
import { leaveOrSetAside } from './set-aside.js';

const summaryAfter = ({ after, players }: Change) => summaryOf(after.row, players);

/** A quicker clock would be out of date before its list was read. */
function minutesLeft({ matches, clock }: Services, { id, options }: MatchSummary): number | undefined {
  const falls = matches.runningClocks.get(id);
  if (falls === undefined || !('days' in (clockOf(options) ?? {}))) return undefined;
  return Math.max(0, Math.ceil((falls - clock.running()) / MINUTE));
}

const answerRoute = (given: Answer, summary: string) =>
  route(`POST /matches/:id/${given}`, {
    access: 'player',
    summary,
    async handle({ services, caller, param }) {
      const give = () => answer(services, caller, param('id'), given);
      if (given === 'accept') return summaryAfter(await give());
      const row = await leaveOrSetAside(services, caller, param('id'), give);
      return summaryOf(row, await services.matches.playersOf(row));
    },
  });

export const lobbyRoutes = [
  route('GET /summary', {
    access: 'user',
    summary: 'Invitations and offers to answer, and matches where it is the caller’s move',
    async handle({ services: { children, db, matches, clock }, caller: { user } }) {
      const invitations: WaitingSummary['invitations'] = [];
      const yourMove: WaitingSummary['yourMove'] = [];
      const offers: WaitingSummary['offers'] = [];
      for (const row of await openMatches(db.read, user, clock)) {
        const summary = summaryOf(row, await matches.playersOf(row));
        const { id, game, status, players, active, awaited, createdAt, updatedAt } = summary;
        const seat = seatOf(row, user);
        if (seat === undefined || hasLeft(row, seat)) continue;
        const waiting = { id, game, opponent: opponentOf(summary, seat), updatedAt };
        if (active.includes(seat)) yourMove.push(waiting);
        else if (!awaited.includes(seat)) continue;
        else if (status === 'playing') offers.push(waiting);
        else invitations.push({ id, game, from: at(players, creatorSeat(row)), createdAt });
      }
      return {
        invitations,
        yourMove,
        offers,
        counts: { invitations: invitations.length, yourMove: yourMove.length },
        child: user.child,
        childAsks: (user.role === 'admin' && children.isAnyAsking()) || undefined,
      };
    },
  }),
  route('GET /matches', {
    access: 'user',
    summary: 'The caller’s open matches, and the finished ones among the 100 last updated',
    async handle({ services, caller }) {
      const { db, matches, clock } = services;
      const { user } = caller;
      const summarised = async (row: MatchRow) =>
        summaryOf(row, await matches.playersOf(row), unreadAt(row, requireSeat(row, caller)));
      const list: MatchList = { matches: [] };
      for (const row of await listedMatches(db.read, user, clock)) {
        const summary = await summarised(row);
        list.matches.push({ ...summary, minutesLeft: minutesLeft(services, summary) });
      }
      for (const row of await declinedUnseen(db.read, user))
        (list.declined ??= []).push(await summarised(row));
      return list;
    },
  }),
  route('GET /big-screen', {
    access: 'member',
    summary: 'The matches that the family may watch, the last one put up first',
    handle: ({ services }) => bigScreen(services),
  }),
  route('POST /matches', {
    access: 'member',
    summary: 'Invite people to a match, with computers in any other seats',
    async handle({ services, caller, body: { opponent, seat, seats = [], ...terms }, ctx }) {
      const made = await invite(services, caller, {
        ...terms,
        seats: opponent ? seatsForTwo(caller.user, opponent, seat) : seats,
      });
      ctx.status = made.before ? 200 : 201;
      return summaryAfter(made);
    },
  }),
  answerRoute('accept', 'Accept an invitation'),
  answerRoute('decline', 'Decline an invitation'),
  answerRoute('cancel', 'Withdraw an invitation'),
  route('POST /matches/:id/rematch', {
    access: 'member',
    summary: 'Offer a rematch with everyone one seat on, or take up another’s offer',
    async handle({ services, caller, param, ctx }) {
      const next = await rematch(services, caller, param('id'));
      ctx.status = next.before ? 200 : 201;
      return summaryAfter(next);
    },
  }),
];
