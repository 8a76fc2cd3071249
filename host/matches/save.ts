import { oddsOf } from '../../engine/turns/odds.js';
import type { Bulk, Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import { addRecord } from '../records/records.js';
import { resultOf } from '../records/result.js';
import type { LiveMatch } from './live.js';
import { playerIds, type MatchRow, type MessageRow, type MoveRow } from './rows.js';

/** Naming a column in an UPDATE rewrites its indexes, so the unchanged ones are left out. */
function changedColumns(before: MatchRow, after: MatchRow): Partial<MatchRow> {
  const names = Object.keys(after) as (keyof MatchRow)[];
  return Object.fromEntries(
    names.filter((name) => before[name] !== after[name]).map((name) => [name, after[name]]),
  );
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

/** A move after which the match goes on, with the match's row as the move leaves it. */
export interface PlainMove {
  readonly move: MoveRow;
  readonly row: MatchRow;
}

const MOVE = jsonRows<MoveRow>(['match_id', 'version', 'ply', 'seat', 'move', 'move_id', 'spent_ms']);
/** All that a plain move changes in its match. */
const MOVED = [
  'version',
  'move_count',
  'turn',
  'score',
  'offers',
  'turn_started_at',
  'clock_seen_at',
  'updated_at',
] as const satisfies (keyof MatchRow)[];
const MATCH = jsonRows<MatchRow>(['id', ...MOVED]);

const ADD_MOVES = `INSERT INTO match_moves (${MOVE.columns}) ${MOVE.select}`;
const MOVE_MATCHES = `UPDATE matches SET ${MOVED.map((name) => `${name} = moved.${name}`).join(', ')}
  FROM (${MATCH.select}) AS moved WHERE matches.id = moved.id`;

/** Two statements, however many matches have moved. */
export const savePlainMoves: Bulk<PlainMove> = (moves) => [
  [MOVE_MATCHES, MATCH.bind(moves.map(({ row }) => row))],
  [ADD_MOVES, MOVE.bind(moves.map(({ move }) => move))],
];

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

async function saveRecord(trx: Transaction, { row, match }: LiveMatch) {
  const result = resultOf(match);
  if (!result) return;
  await addRecord(trx, {
    game: row.game,
    options: match.options,
    mode: 'online',
    source: { matchId: row.id },
    players: playerIds(row),
    result,
    // A takeback between people is one that the opponent granted, so it is no outside help.
    assisted: oddsOf(match.options) !== null,
    verified: true,
    finishedAt: row.updated_at,
  });
}

/** Writes the difference between two versions of a match. */
export async function saveChange(trx: Transaction, before: LiveMatch, after: LiveMatch, move?: MoveRow) {
  const { row } = after;
  await trx<MatchRow>('matches').where({ id: row.id }).update(changedColumns(before.row, row));
  await saveMoves(trx, before, after, move);
  for (const { id, by, text, afterMove, at } of after.messages.slice(before.messages.length)) {
    const said = { match_id: row.id, id, seat: by, text, after_move: afterMove, at };
    await trx<MessageRow>('match_messages').insert(said);
  }
  if (row.status === 'finished' && before.row.status !== 'finished') await saveRecord(trx, after);
}
