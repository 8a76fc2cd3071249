import { oddsOf } from '../../engine/turns/odds.js';
import type { Transaction } from '../db/database.js';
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

async function saveMoves(trx: Transaction, before: LiveMatch, after: LiveMatch, moveId?: string) {
  const { id: match_id, version, move_count } = after.row;
  const ply = before.row.move_count;
  const played = after.match.plies[ply];
  if (played) {
    const { move, event, spentMs } = played;
    const row = { match_id, version, ply, seat: event.by, move: JSON.stringify(move), spent_ms: spentMs };
    await trx<MoveRow>('match_moves').insert({ ...row, move_id: moveId ?? null });
  } else if (move_count < ply) {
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

/** Writes the difference between two versions of a match. A plain move is two statements. */
export async function saveChange(trx: Transaction, before: LiveMatch, after: LiveMatch, moveId?: string) {
  const { row } = after;
  await trx<MatchRow>('matches').where({ id: row.id }).update(changedColumns(before.row, row));
  await saveMoves(trx, before, after, moveId);
  for (const { id, by, text, afterMove, at } of after.messages.slice(before.messages.length)) {
    const said = { match_id: row.id, id, seat: by, text, after_move: afterMove, at };
    await trx<MessageRow>('match_messages').insert(said);
  }
  if (row.status === 'finished' && before.row.status !== 'finished') await saveRecord(trx, after);
}
