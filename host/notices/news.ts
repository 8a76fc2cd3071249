import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { awaitedFor } from '../../engine/turns/offers.js';
import { nextDeadline } from '../../engine/turns/referee.js';
import { outcomeOf } from '../../engine/turns/seats.js';
import { requestOf } from '../child-store/store.js';
import type { LiveMatch } from '../match-store/live.js';
import { findMatch } from '../match-store/queries.js';
import { creatorSeat } from '../match-store/rows.js';
import { heardAt } from '../matches/phrases.js';
import { opponentOf, summaryOf } from '../matches/present.js';
import { peopleIn } from '../room-store/room.js';
import type { Services } from '../services/services.js';
import { iso } from '../support/time.js';
import type { ChatMessage, Notice, Person, Player } from '../wire/index.js';
import type { Waiting } from './waiting.js';

export interface MatchNews extends Omit<Notice, 'kind'> {
  kind: Notice['kind'] | 'draw' | 'takeback' | 'message' | 'clock';
  /** Who invites, offers or writes, or else an opponent. */
  opponent: Player;
  message?: ChatMessage;
  /** Milliseconds on the clock. */
  left?: number;
}

export interface RoomNews {
  kind: 'room';
  code: string;
  people: Person[];
}

export interface TimeRequestNews {
  kind: 'more-time';
  child: Person;
}

/** What there is to tell, as things stand when it is sent. */
export type News = MatchNews | RoomNews | TimeRequestNews;

type Particulars = Pick<MatchNews, 'kind' | 'message' | 'left'> & { by?: Seat };

function roomNews({ rooms }: Services, { subject: code, member_id }: Waiting): RoomNews | undefined {
  const room = rooms.all.find((each) => each.code === code);
  if (!room || room.people.some(({ id }) => id === member_id)) return undefined;
  const people = peopleIn(room);
  return people.length > 0 ? { kind: 'room', code, people } : undefined;
}

async function timeRequestNews(
  { children, members, now }: Services,
  id: string,
): Promise<TimeRequestNews | undefined> {
  const child = children.all.get(id);
  if (!child || requestOf(child, now()) !== 'waiting') return undefined;
  return { kind: 'more-time', child: await members.player(id) };
}

function offerTo({ row, match }: LiveMatch, seat: Seat): Particulars | undefined {
  const kind = (['takeback', 'draw'] as const).find((each) => awaitedFor(match, each).includes(seat));
  return kind && row.status === 'playing' ? { kind, by: match.offers[kind][0] } : undefined;
}

function messageTo({ messages }: LiveMatch, seat: Seat, players: readonly Player[]): Particulars | undefined {
  const message = heardAt(seat, players, messages)
    .filter(({ by }) => by !== seat)
    .at(-1);
  return message && { kind: 'message', by: message.by, message };
}

async function fromPlay(
  services: Services,
  { kind, subject }: Waiting,
  seat: Seat,
  players: readonly Player[],
) {
  const live = await services.matches.readIfSound(subject);
  if (!live) return undefined;
  if (kind === 'offer') return offerTo(live, seat);
  if (kind === 'message') return messageTo(live, seat, players);
  const deadline = nextDeadline(live.match);
  return deadline === null
    ? undefined
    : { kind: 'clock' as const, left: deadline - services.clock.running() };
}

/** `undefined` if it is no longer news: the invitation or offer was answered, the turn played or the room left. */
export async function newsOf(services: Services, waiting: Waiting): Promise<News | undefined> {
  const { id, kind, subject, member_id, queued_at } = waiting;
  if (kind === 'room') return roomNews(services, waiting);
  if (kind === 'more-time') return timeRequestNews(services, subject);
  const row = await findMatch(services.db.read, { id: subject });
  if (!row) return undefined;
  const summary = summaryOf(row, await services.matches.playersOf(row));
  const { players, status, active, awaited, ranks } = summary;
  const seat = players.findIndex((player) => player.id === member_id);
  if (kind === 'invitation' && !(status === 'invited' && awaited.includes(seat))) return undefined;
  if ((kind === 'turn' || kind === 'clock') && !active.includes(seat)) return undefined;
  const found: Particulars | undefined =
    kind === 'offer' || kind === 'message' || kind === 'clock'
      ? await fromPlay(services, waiting, seat, players)
      : { kind, by: kind === 'invitation' ? creatorSeat(row) : undefined };
  if (!found) return undefined;
  const { by, ...particulars } = found;
  const opponent = by === undefined ? opponentOf(summary, seat) : at(players, by);
  return {
    ...{ id, ...particulars, at: iso(queued_at), to: at(players, seat), opponent },
    ...(players.length > 2 && { players }),
    match: { id: subject, game: row.game, path: `/games/${row.game}/m/${subject}` },
    ...(kind === 'finished' && ranks && { outcome: outcomeOf(ranks, seat, row.finish_reason) }),
  };
}
