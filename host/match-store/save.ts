import { LEVELS } from '../../engine/turns/computer.js';
import { oddsOf } from '../../engine/turns/odds.js';
import type { Transaction } from '../db/database.js';
import { addRecord, type GameRecord } from '../record-store/records.js';
import { resultOf } from '../record-store/result.js';
import type { LiveMatch } from './live.js';
import { OPEN } from './queries.js';
import { memberIds, type MatchColumns, type MatchRow, type MessageRow, type MoveRow } from './rows.js';

/** Naming a column in an UPDATE rewrites its indexes, so the unchanged ones are left out. */
function changedColumns(before: MatchRow, after: MatchRow): Partial<MatchColumns> {
  const names = Object.keys(after) as (keyof MatchRow)[];
  const changed = names.filter((name) => name !== 'seats' && before[name] !== after[name]);
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}

async function saveSeats(trx: Transaction, { id, status, updated_at, seats }: MatchRow): Promise<void> {
  const listing = { invited: OPEN, playing: OPEN, finished: updated_at, declined: null, cancelled: null }[
    status
  ];
  await trx('match_seats')
    .insert(seats.map((seat) => ({ match_id: id, ...seat, listing })))
    .onConflict(['match_id', 'seat'])
    .merge();
}

export async function insertMatch(trx: Transaction, { seats, ...columns }: MatchRow): Promise<void> {
  await trx<MatchColumns>('matches').insert(columns);
  await saveSeats(trx, { ...columns, seats });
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

async function saveMoves(trx: Transaction, before: LiveMatch, after: LiveMatch, move?: MoveRow) {
  const { id: match_id, move_count } = after.row;
  if (move) await trx<MoveRow>('match_moves').insert(move);
  else if (move_count < before.row.move_count) {
    await trx<MoveRow>('match_moves')
      .where({ match_id })
      .where('ply', '>=', move_count)
      .update({ taken_back: 1 });
  }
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

/** Writes the difference between two versions of a match. */
export async function saveChange(trx: Transaction, before: LiveMatch, after: LiveMatch, move?: MoveRow) {
  const { row } = after;
  await trx<MatchColumns>('matches').where({ id: row.id }).update(changedColumns(before.row, row));
  if (row.seats !== before.row.seats || row.status !== before.row.status) await saveSeats(trx, row);
  await saveMoves(trx, before, after, move);
  for (const { id, by, text, afterMove, at } of after.messages.slice(before.messages.length)) {
    const said = { match_id: row.id, id, seat: by, text, after_move: afterMove, at };
    await trx<MessageRow>('match_messages').insert(said);
  }
  if (row.status === 'finished' && before.row.status !== 'finished') await saveRecord(trx, after);
}
