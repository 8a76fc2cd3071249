import type { Knex } from 'knex';
import { SEATS, type Seat } from '../../engine/turns/contract.js';
import { storeMatch } from '../../engine/turns/referee.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import type { Services } from '../services.js';
import type { RecordDetail, RecordPage, RecordSummary } from '../wire/index.js';

interface Row extends Pick<RecordSummary, 'game' | 'mode' | 'level' | 'strength' | 'winner'> {
  id: number;
  /** The match's id, or else the key. */
  name: string;
  options: string;
  match_id: string | null;
  seat0_id: string | null;
  seat1_id: string | null;
  finish_reason: RecordSummary['reason'];
  score: string | null;
  move_count: number | null;
  assisted: 0 | 1;
  replayable: 0 | 1;
  finished_at: string;
}

type Replay = Pick<RecordDetail, 'seed' | 'moves' | 'moveTimes' | 'ending'>;

export interface PageQuery {
  game?: string;
  /** The last record of the page before. */
  cursor?: { id: number; finishedAt: string };
  limit: number;
}

const DERIVED = `COALESCE(match_id, key) AS name,
  match_id IS NOT NULL OR EXISTS (SELECT 1 FROM record_replays WHERE record_id = records.id) AS replayable`;

const rows = (db: Knex): Knex.QueryBuilder => db('records').select('*', db.raw(DERIVED));

/** Each seat has an index of its own, so a page costs the same however long the history is. */
export function pageAtSeat(db: Knex, memberId: string, seat: Seat, query: PageQuery): Knex.QueryBuilder {
  const { game, cursor, limit } = query;
  const newest = rows(db)
    .where({ [`seat${seat}_id`]: memberId, ...(game && { game }) })
    .orderByRaw('finished_at DESC, id DESC')
    .limit(limit + 1);
  return cursor ? newest.whereRaw('(finished_at, id) < (:finishedAt, :id)', cursor) : newest;
}

const newestFirst = (a: Row, b: Row): number =>
  a.finished_at === b.finished_at ? b.id - a.id : a.finished_at < b.finished_at ? 1 : -1;

async function summaryOf({ members }: Services, row: Row): Promise<RecordSummary> {
  const player = async (id: string | null) => (id === null ? null : members.player(id));
  return {
    id: row.name,
    game: row.game,
    options: fromJson(row.options),
    mode: row.mode,
    players: [await player(row.seat0_id), await player(row.seat1_id)],
    level: row.level,
    strength: row.strength,
    winner: row.winner,
    reason: row.finish_reason,
    score: fromJson(row.score),
    moveCount: row.move_count,
    assisted: row.assisted === 1,
    replayable: row.replayable === 1,
    finishedAt: row.finished_at,
  };
}

export async function recordPage(
  services: Services,
  memberId: string,
  query: PageQuery,
): Promise<RecordPage> {
  const bySeat = await Promise.all(
    SEATS.map((seat) => pageAtSeat(services.db.read, memberId, seat, query).select<Row[]>()),
  );
  // A game on a shared screen is found at both seats.
  const found = [...new Map(bySeat.flat().map((row) => [row.id, row])).values()].sort(newestFirst);
  const last = found.length > query.limit ? found[query.limit - 1] : undefined;
  return {
    records: await Promise.all(found.slice(0, query.limit).map((row) => summaryOf(services, row))),
    next: last ? `${last.id}_${last.finished_at}` : null,
  };
}

async function replayOf({ db, matches }: Services, row: Row): Promise<Replay> {
  if (row.match_id !== null) {
    const { seed, moves, moveTimes, ending } = storeMatch((await matches.read(row.match_id)).match);
    return { seed, moves, moveTimes, ending };
  }
  const kept = await db
    .read('record_replays')
    .where({ record_id: row.id })
    .first<Record<'seed' | 'moves' | 'move_times' | 'ending', string | null> | undefined>();
  if (!kept) throw new Refusal(409, 'no-replay', 'Only the result of this game is known, not its moves.');
  return {
    seed: fromJson(kept.seed),
    moves: fromJson(kept.moves),
    moveTimes: fromJson(kept.move_times),
    ending: fromJson(kept.ending),
  };
}

/** A match gets its record in the commit that ends it, so no secret of a game in play can leave here. */
export async function recordDetail(services: Services, memberId: string, id: string): Promise<RecordDetail> {
  const named = await rows(services.db.read)
    .where({ match_id: id })
    .orWhere({ sender_id: memberId, key: id })
    .select<Row[]>();
  const row = named.find(({ seat0_id, seat1_id }) => [seat0_id, seat1_id].includes(memberId));
  if (!row) throw new Refusal(404, 'no-such-record', 'You have no finished game with that id.');
  return { ...(await summaryOf(services, row)), ...(await replayOf(services, row)) };
}
