import type { Knex } from 'knex';
import type { Level } from '../../engine/turns/computer.js';
import { storeMatch } from '../../engine/turns/replay.js';
import { winnerOf } from '../../engine/turns/seats.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import { KNOWN_MEMBERS } from '../identity/user.js';
import { ranksAt, SEATS_COLUMN, seatsIn } from '../record-store/seats.js';
import type { Services } from '../services/services.js';
import type { RecordDetail, RecordPage, RecordSummary } from '../wire/index.js';

interface Row extends Pick<RecordSummary, 'game' | 'mode' | 'level' | 'strength' | 'uncounted'> {
  id: number;
  /** The match's id, or else the key. */
  name: string;
  options: string;
  match_id: string | null;
  sender_id: string | null;
  seats: string;
  finish_reason: RecordSummary['reason'];
  score: string | null;
  move_count: number | null;
  assisted: 0 | 1;
  strength_by_hand: 0 | 1;
  replayable: 0 | 1;
  finished_at: string;
}

type Replay = Pick<RecordDetail, 'seed' | 'moves' | 'movers' | 'moveTimes' | 'departures' | 'ending'>;

export interface PageQuery {
  game?: string;
  /** The last record of the page before. */
  cursor?: { id: number; finishedAt: string };
  limit: number;
}

const DERIVED = `COALESCE(match_id, key) AS name,
  match_id IS NOT NULL OR EXISTS (SELECT 1 FROM record_replays WHERE record_id = records.id) AS replayable`;

const rows = (db: Knex): Knex.QueryBuilder =>
  db('records').select('*', db.raw(DERIVED), db.raw(SEATS_COLUMN));

/** One more than a page, found in an index, so it costs the same however long the history is. */
export function idsOnPage(db: Knex, memberId: string, { game, cursor, limit }: PageQuery): Knex.QueryBuilder {
  // On a shared screen the member has several seats.
  const newest = db('record_seats')
    .where({ member_id: memberId, ...(game && { game }) })
    .groupBy('finished_at', 'record_id')
    .orderByRaw('finished_at DESC, record_id DESC')
    .limit(limit + 1)
    .select('record_id');
  return cursor ? newest.whereRaw('(finished_at, record_id) < (:finishedAt, :id)', cursor) : newest;
}

/** A record keeps one level at most, and the match each computer's. */
const levelsIn = (db: Knex, matchId: string) =>
  db('match_seats').where({ match_id: matchId }).orderBy('seat').pluck<(Level | null)[]>('computer');

async function summaryOf({ db, members }: Services, row: Row): Promise<RecordSummary> {
  const player = async (id: string | null) => (id === null ? null : members.player(id));
  const seats = seatsIn(row);
  const teams = seats.map(({ team }) => team);
  const hasComputer = seats.some(({ member }) => member === null);
  return {
    id: row.name,
    game: row.game,
    options: fromJson(row.options),
    mode: row.mode,
    players: await Promise.all(seats.map(({ member }) => player(member))),
    teams: new Set(teams).size < teams.length ? teams : undefined,
    level: row.level,
    levels: row.match_id !== null && hasComputer ? await levelsIn(db.read, row.match_id) : undefined,
    strength: row.strength,
    byHand: row.strength_by_hand === 1 || undefined,
    ranks: ranksAt(seats),
    winner: winnerOf(ranksAt(seats)),
    reason: row.finish_reason,
    score: fromJson(row.score),
    moveCount: row.move_count,
    assisted: row.assisted === 1,
    uncounted: row.uncounted,
    replayable: row.replayable === 1,
    finishedAt: row.finished_at,
  };
}

export async function recordPage(
  services: Services,
  memberId: string,
  query: PageQuery,
): Promise<RecordPage> {
  const { read } = services.db;
  const found = await rows(read)
    .whereIn('id', idsOnPage(read, memberId, query))
    .orderByRaw('finished_at DESC, id DESC')
    .select<Row[]>();
  const last = found.length > query.limit ? found[query.limit - 1] : undefined;
  return {
    records: await Promise.all(found.slice(0, query.limit).map((row) => summaryOf(services, row))),
    next: last ? `${last.id}_${last.finished_at}` : null,
  };
}

async function replayOf({ db, matches }: Services, row: Row): Promise<Replay> {
  if (row.match_id !== null) {
    const { seed, moves, movers, moveTimes, departures, ending } = storeMatch(
      (await matches.read(row.match_id)).match,
    );
    return { seed, moves, movers, moveTimes, departures, ending };
  }
  const kept = await db
    .read('record_replays')
    .where({ record_id: row.id })
    .first<Record<'seed' | 'moves' | 'movers' | 'move_times' | 'ending', string | null> | undefined>();
  if (!kept) throw new Refusal(409, 'no-replay', 'Only the result of this game is known, not its moves.');
  return {
    seed: fromJson(kept.seed),
    moves: fromJson(kept.moves),
    movers: fromJson(kept.movers),
    moveTimes: fromJson(kept.move_times),
    departures: [],
    ending: fromJson(kept.ending),
  };
}

/**
 * A match gets its record in the commit that ends it, so no secret of a game in play can leave here. Where two
 * devices chose one key, it is the game of `memberId`.
 */
export async function recordDetail(services: Services, memberId: string, id: string): Promise<RecordDetail> {
  const { read } = services.db;
  const hasSeat = (row: Row) => seatsIn(row).some(({ member }) => member === memberId);
  // Keys are indexed by their sender.
  const sent = rows(read).where({ key: id }).whereRaw(`sender_id IN (${KNOWN_MEMBERS})`).orderBy('id');
  const found = [
    ...(await rows(read).where({ match_id: id }).select<Row[]>()),
    ...(await sent.select<Row[]>()),
  ];
  const row = found.find(({ sender_id }) => sender_id === memberId) ?? found.find(hasSeat) ?? found[0];
  if (!row) throw new Refusal(404, 'no-such-record', 'There is no finished game with that id.');
  return { ...(await summaryOf(services, row)), ...(await replayOf(services, row)) };
}
