import type { Knex } from 'knex';
import type { PlaySpan } from '../../engine/playtime/spans.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';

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

/** In the order in which they were stored. */
export async function readSpans(db: Knex, childId: string): Promise<PlaySpan[]> {
  const rows = await spanRows(db, childId).orderByRaw('rowid');
  return rows.map(({ game, in_hand: id, from_ms: from, to_ms: to }) => ({
    game,
    ...(id && { id }),
    from,
    to,
  }));
}

/** Spans keep their order, and new ones go last, so one pass tells what has changed. */
function changeBetween(before: readonly PlaySpan[], after: readonly PlaySpan[]) {
  const gone: PlaySpan[] = [];
  let kept = 0;
  for (const span of before) {
    if (span === after[kept]) kept++;
    else gone.push(span);
  }
  return { gone, added: after.slice(kept) };
}

/** Writes only the spans that are new, so a report costs the same however busy the week was. */
export async function replaceSpans(
  trx: Transaction,
  childId: string,
  before: readonly PlaySpan[],
  after: readonly PlaySpan[],
): Promise<void> {
  const { gone, added } = changeBetween(before, after);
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
