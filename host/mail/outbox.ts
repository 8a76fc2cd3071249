import type { Knex } from 'knex';
import { at } from '../../engine/core/lists.js';
import { outcomeOf } from '../../engine/turns/seats.js';
import type { Transaction } from '../db/database.js';
import { isGuestId } from '../identity/user.js';
import { opponentOf, summaryOf } from '../matches/present.js';
import { findMatch } from '../match-store/queries.js';
import { creatorSeat } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { messageOf } from '../support/errors.js';
import { newId } from '../support/text.js';
import { iso, MINUTE, SECOND } from '../support/time.js';
import type { Notice, NoticeKind } from '../wire/index.js';
import { Undeliverable, type Transport } from './transport.js';
import { homeTransport } from './home.js';
import { occasionsOf } from './occasions.js';

const UNSEEN_FOR = 2 * MINUTE;
const FIRST_RETRY = 30 * SECOND;
/** With the wait doubling each time, the last is some 34 hours after the first. */
export const MAX_ATTEMPTS = 13;
const A_ROUND = 20;

interface Waiting {
  id: string;
  match_id: string;
  member_id: string;
  kind: NoticeKind;
  queued_at: number;
  /** By the date as it was at `queued_at`, however that has been set since. */
  due_at: number;
  attempts: number;
}

const outbox = (db: Knex) => db<Waiting>('mail_outbox');

function sinceSeen({ clock, lastSeen }: Services, matchId: string, memberId: string): number {
  const at = lastSeen.lastAt(matchId, memberId);
  return at === undefined ? Infinity : clock.age(at);
}

async function enqueue(services: Services, change: Change): Promise<void> {
  const { db, now } = services;
  const { id: match_id } = change.after.row;
  const queued_at = now();
  const rows = occasionsOf(change).flatMap(({ kind, seat }): Waiting[] => {
    const member_id = at(change.players, seat).id;
    const due_at =
      queued_at + (kind === 'turn' ? Math.max(0, UNSEEN_FOR - sinceSeen(services, match_id, member_id)) : 0);
    return isGuestId(member_id)
      ? []
      : [{ id: newId(), match_id, member_id, kind, queued_at, due_at, attempts: 0 }];
  });
  if (rows.length > 0)
    await db.write((trx) => outbox(trx).insert(rows).onConflict(['match_id', 'member_id', 'kind']).merge());
}

/** `undefined` if it is no longer news: the invitation was answered, or the turn seen or played. */
async function noticeFor(services: Services, waiting: Waiting): Promise<Notice | undefined> {
  const { clock, db, matches } = services;
  const { id, kind, match_id, member_id, queued_at } = waiting;
  const row = await findMatch(db.read, { id: match_id });
  if (!row) return undefined;
  const summary = summaryOf(row, await matches.playersOf(row));
  const { players, status, active, awaited, ranks } = summary;
  const seat = players.findIndex((player) => player.id === member_id);
  if (kind === 'invitation' && !(status === 'invited' && awaited.includes(seat))) return undefined;
  if (
    kind === 'turn' &&
    (!active.includes(seat) || clock.age(queued_at) > sinceSeen(services, match_id, member_id))
  )
    return undefined;
  const opponent = kind === 'invitation' ? at(players, creatorSeat(row)) : opponentOf(summary, seat);
  return {
    ...{ id, kind, at: iso(queued_at), to: at(players, seat), opponent },
    ...(players.length > 2 && { players }),
    match: { id: match_id, game: row.game, path: `/games/${row.game}/m/${match_id}` },
    ...(kind === 'finished' && ranks && { outcome: outcomeOf(ranks, seat, row.finish_reason) }),
  };
}

interface Attempt {
  /** The way is clear for the next one. */
  settled: boolean;
  note: (trx: Transaction) => PromiseLike<unknown>;
}

async function attempt(services: Services, transport: Transport, waiting: Waiting): Promise<Attempt> {
  const { clock, events, log } = services;
  const { id, kind, match_id: matchId, queued_at } = waiting;
  const attempts = waiting.attempts + 1;
  const notice = await noticeFor(services, waiting);
  try {
    if (notice) await transport(notice);
  } catch (error) {
    const reason = messageOf(error);
    if (attempts < MAX_ATTEMPTS && !(error instanceof Undeliverable)) {
      log.warn({ reason, attempts }, 'Could not send a notice, and will try again');
      const due_at = queued_at + clock.age(queued_at) + FIRST_RETRY * 2 ** (attempts - 1);
      return { settled: false, note: (trx) => outbox(trx).where({ id }).update({ attempts, due_at }) };
    }
    await events.note({ event: 'mail.failed', origin: {}, matchId, detail: `${kind}: ${reason}` });
  }
  return { settled: true, note: (trx) => outbox(trx).where({ id }).delete() };
}

/** Nothing more goes out until the last attempt is on disk, or a full disk would have it sent over and over. */
function sender(services: Services, transport: Transport): () => Promise<void> {
  const { clock, db } = services;
  const isDue = ({ queued_at, due_at }: Waiting) => clock.age(queued_at) >= due_at - queued_at;
  let unwritten: Attempt | undefined;
  const catchUp = async () => {
    if (unwritten) await db.write(unwritten.note);
    unwritten = undefined;
  };
  return async () => {
    await catchUp();
    const due = (await outbox(db.read).orderBy('due_at')).filter(isDue).slice(0, A_ROUND);
    for (const waiting of due) {
      const { settled } = (unwritten = await attempt(services, transport, waiting));
      await catchUp();
      if (!settled) return;
    }
  };
}

/** Starts telling players of their matches, if mail is on. A move is answered without waiting for any of it. */
export async function keepMail(services: Services, lanUrl: () => string): Promise<void> {
  const { config, chores, db, log, matches, now } = services;
  const { mailing, appUrl } = config;
  if (!mailing) return;
  const transport =
    mailing.via === 'home'
      ? homeTransport(mailing, now)
      : (await import('./smtp.js')).smtpTransport(mailing, db.read, () => appUrl ?? lanUrl());
  matches.watch((change) => {
    enqueue(services, change).catch((err: unknown) => log.error({ err }, 'Could not queue a notice'));
  });
  // The first round is not waited for: a mail server that is down must not hold up the start.
  void chores.every(SECOND / 4, 'send the mail', sender(services, transport));
}
