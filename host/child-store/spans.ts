import type { Knex } from 'knex';
import type { PlaySpan } from '../../engine/playtime/spans.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import type { WeekChange } from './week.js';

interface SpanRow {
  member_id: string;
  game: string;
  in_hand: string;
  from_ms: number;
  to_ms: number;
}

const NEW_ROWS = jsonRows<SpanRow>(['member_id', 'game', 'in_hand', 'from_ms', 'to_ms']);

export const spanRows = (db: Knex, childId: string) =>
  db<SpanRow>('play_spans').where({ member_id: childId });

/** In the order of their ends. */
export async function readSpans(db: Knex, childId: string): Promise<PlaySpan[]> {
  const rows = await spanRows(db, childId).orderByRaw('to_ms, rowid');
  return rows.map(({ game, in_hand: id, from_ms: from, to_ms: to }) => ({
    game,
    ...(id && { id }),
    from,
    to,
  }));
}

/** Writes only what has changed, so a report costs the same however busy the week was. */
export async function replaceSpans(
  trx: Transaction,
  childId: string,
  { gone, added }: Omit<WeekChange, 'spans'>,
): Promise<void> {
  const keys = gone.map(({ from, game, id = '' }) => [from, game, id]);
  if (keys.length > 0) await spanRows(trx, childId).whereIn(['from_ms', 'game', 'in_hand'], keys).delete();
  const rows = added.map(({ game, id = '', from, to }): SpanRow => ({
    member_id: childId,
    game,
    in_hand: id,
    from_ms: from,
    to_ms: to,
  }));
  await trx.raw(`INSERT INTO play_spans (${NEW_ROWS.columns}) ${NEW_ROWS.select}`, [NEW_ROWS.bind(rows)]);
}
