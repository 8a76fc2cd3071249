import { LEVELS } from '../../engine/turns/computer.js';
import { oddsOf } from '../../engine/turns/odds.js';
import type { Transaction } from '../db/database.js';
import { addRecord, type GameRecord } from '../record-store/records.js';
import { resultOf } from '../record-store/result.js';
import type { LiveMatch } from './live.js';
import { OPEN, UNSEEN } from './queries.js';
import {
  memberIds,
  type MatchColumns,
  type MatchRow,
  type MessageRow,
  type MoveRow,
  type SeatRow,
} from './rows.js';

/** Two versions of a match, and what else is to be written with the step between them. */
export interface Revision {
  before: LiveMatch;
  after: LiveMatch;
  move: MoveRow | undefined;
  alongside?: (trx: Transaction) => Promise<void>;
}

const columnsOf = (row: MatchRow) => Object.entries(row).filter(([name]) => name !== 'seats');

function changedColumns({ before, after }: Revision): string[] {
  const was = new Map(columnsOf(before.row));
  return columnsOf(after.row).flatMap(([name, value]) => (value === was.get(name) ? [] : [name]));
}

/**
 * Each match writes only the columns that it changed: naming one rewrites its indexes, and the disk's
 * `clock_seen_at` is later than the one in memory. Matches that changed the same ones share a statement.
 */
async function saveRows(trx: Transaction, revisions: readonly Revision[]): Promise<void> {
  const byColumns = new Map<string, object[]>();
  for (const revision of revisions) {
    const columns = changedColumns(revision).join();
    const rows = byColumns.get(columns) ?? [];
    rows.push(Object.fromEntries(columnsOf(revision.after.row)));
    byColumns.set(columns, rows);
  }
  for (const [columns, rows] of byColumns)
    await trx('matches').insert(rows).onConflict('id').merge(columns.split(','));
}

async function saveSeats(trx: Transaction, { id, status, updated_at, seats }: MatchRow): Promise<void> {
  const listing = { invited: OPEN, playing: OPEN, finished: updated_at, declined: null, cancelled: null }[
    status
  ];
  const listingOf = ({ unread }: SeatRow) => (status === 'declined' && unread > 0 ? UNSEEN : listing);
  await trx('match_seats')
    .insert(seats.map((seat) => ({ match_id: id, ...seat, listing: listingOf(seat) })))
    .onConflict(['match_id', 'seat'])
    .merge();
}

export async function insertMatch(trx: Transaction, { seats, ...columns }: MatchRow): Promise<void> {
  await trx<MatchColumns>('matches').insert(columns);
  await saveSeats(trx, { ...columns, seats });
}

/** Cancels a match with no word from the referee. All that it replays from stays as it is. */
export async function saveSetAside(trx: Transaction, row: MatchRow, at: string): Promise<MatchRow> {
  const closed = {
    status: 'cancelled',
    active: '[]',
    computer_due: 0,
    clock_seen_at: null,
    shared_at: null,
    version: row.version + 1,
    updated_at: at,
  } as const;
  await trx<MatchColumns>('matches').where({ id: row.id }).update(closed);
  const after = { ...row, ...closed };
  await saveSeats(trx, after);
  return after;
}

/** The move that turned `before` into `after`, if one did. */
export function moveRowOf(before: LiveMatch, after: LiveMatch, moveId?: string): MoveRow | undefined {
  const ply = before.row.move_count;
  const played = after.match.plies[ply];
  return (
    played && {
      match_id: after.row.id,
      version: after.row.version,
      ply,
      seat: played.event.by,
      move: JSON.stringify(played.move),
      move_id: moveId ?? null,
      spent_ms: played.spentMs,
      taken_back: 0,
    }
  );
}

/** Where the people are all one team: the weakest computer that they played against. */
function computerAgainst({ seats }: MatchRow, teams: readonly number[]): GameRecord['computer'] {
  const ofPeople = new Set(seats.filter(({ member_id }) => member_id).map(({ seat }) => teams[seat]));
  const against = seats.filter(({ seat }) => !ofPeople.has(teams[seat]));
  const level = LEVELS.find((each) => against.some(({ computer }) => computer === each));
  return ofPeople.size === 1 && level ? { level } : undefined;
}

async function saveRecord(trx: Transaction, { row, match }: LiveMatch) {
  const result = resultOf(match);
  if (!result) return;
  // Computers grant whatever is asked. Between people, a takeback is no outside help.
  const isAlone = memberIds(row).length === 1;
  const wasGranted = match.takebacks > 0 || match.ending?.reason === 'agreed';
  await addRecord(trx, {
    game: row.game,
    options: match.options,
    mode: 'online',
    source: { matchId: row.id },
    players: row.seats.map(({ member_id }) => member_id),
    computer: computerAgainst(row, result.teams),
    result,
    assisted: oddsOf(match.options) !== null || (isAlone && wasGranted),
    verified: true,
    finishedAt: row.updated_at,
  });
}

/** What a plain move leaves untouched. */
async function saveRest(trx: Transaction, { before, after, alongside }: Revision): Promise<void> {
  const { row } = after;
  if (row.seats !== before.row.seats || row.status !== before.row.status) await saveSeats(trx, row);
  if (row.move_count < before.row.move_count) {
    const undone = trx<MoveRow>('match_moves').where({ match_id: row.id }).where('ply', '>=', row.move_count);
    await undone.update({ taken_back: 1 });
  }
  for (const { id, by, text, phrase = null, afterMove, at } of after.messages.slice(before.messages.length)) {
    const said = { match_id: row.id, id, seat: by, text, phrase, after_move: afterMove, at };
    await trx<MessageRow>('match_messages').insert(said);
  }
  if (row.status === 'finished' && before.row.status !== 'finished') await saveRecord(trx, after);
  await alongside?.(trx);
}

/** Writes revisions of different matches. However many moves there are, they take a few statements. */
export async function saveRevisions(trx: Transaction, revisions: readonly Revision[]): Promise<void> {
  await saveRows(trx, revisions);
  const moves = revisions.flatMap(({ move }) => move ?? []);
  if (moves.length > 0) await trx<MoveRow>('match_moves').insert(moves);
  for (const revision of revisions) await saveRest(trx, revision);
}
