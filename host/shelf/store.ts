import type { Knex } from 'knex';
import { MOST_SAVES } from '../../engine/shelf/limits.js';
import { digestOf, forkId, haveParted, isAhead, type Progress } from '../../engine/shelf/trail.js';
import type { Transaction } from '../db/database.js';
import { Refusal } from '../http/refusal.js';
import { hasRecord } from '../record-store/records.js';
import type { Services } from '../services/services.js';
import { iso } from '../support/time.js';
import type { RecordRequest, Save, SaveFacts, SaveReceipt, SaveSummary } from '../wire/index.js';

/** How many finished and discarded saves of one member are remembered. */
export const MOST_CLOSED = 1000;

/** A device's copy of a save. */
export type SentSave = Omit<Save, 'revision'>;

interface Row {
  member_id: string;
  id: string;
  game: string;
  facts: string;
  revision: string;
  forked: number;
  spent: number;
  played_at: string;
  trail: string;
  text: string | null;
}

const SUMMARY = ['id', 'game', 'facts', 'revision', 'played_at'] as const;

const savesOf = (db: Knex, member_id: string) => db<Row>('saves').where({ member_id });
const openSavesOf = (db: Knex, member: string) => savesOf(db, member).whereNotNull('text');

const summaryOf = (row: Pick<Row, (typeof SUMMARY)[number]>): SaveSummary => ({
  id: row.id,
  game: row.game,
  facts: JSON.parse(row.facts) as SaveFacts,
  revision: row.revision,
  playedAt: row.played_at,
});

export const listSaves = async (db: Knex, member: string): Promise<SaveSummary[]> =>
  (
    await openSavesOf(db, member)
      .orderBy('played_at', 'desc')
      .select(...SUMMARY)
  ).map(summaryOf);

export async function findSave(db: Knex, member: string, id: string): Promise<Save | undefined> {
  const row = await savesOf(db, member).where({ id }).first();
  return (
    row && { ...summaryOf(row), forked: row.forked === 1, spent: row.spent, trail: row.trail, text: row.text }
  );
}

export const emptyShelves = (db: Knex, members: readonly string[]): Promise<unknown> =>
  db('saves').whereIn('member_id', members).delete();

const progressOf = ({ trail, text, spent }: SentSave): Progress => ({ trail, spent, closed: text === null });

async function store(trx: Transaction, member_id: string, save: SentSave): Promise<Save> {
  const { id, game, facts, forked, spent, playedAt, trail, text } = save;
  const revision = digestOf(JSON.stringify([progressOf(save), forked]));
  // Replacing gives the row a new rowid, by which the oldest are told without trusting any date.
  await savesOf(trx, member_id).where({ id }).delete();
  await trx<Row>('saves').insert({
    ...{ member_id, id, game, revision, spent, trail, text },
    facts: JSON.stringify(facts),
    forked: Number(forked),
    played_at: playedAt,
  });
  if (text === null) {
    const closed = savesOf(trx, member_id).whereNull('text').orderBy('rowid', 'desc');
    await trx('saves').whereIn('rowid', closed.offset(MOST_CLOSED).select('rowid')).delete();
  }
  return { ...save, revision };
}

interface Outcome {
  receipt: SaveReceipt;
  changed: Save[];
}

/** The copy under the id that is its own, what the host holds there, and the saves from which it has parted. */
async function placeOf(db: Knex, member: string, sent: SentSave) {
  const partedFrom: Save[] = [];
  let copy = sent;
  let held = await findSave(db, member, copy.id);
  while (held && haveParted(copy.trail, held.trail)) {
    partedFrom.push(held);
    copy = { ...copy, id: forkId(copy.id, copy.trail, held.trail), forked: true };
    held = await findSave(db, member, copy.id);
  }
  return { copy, held, partedFrom };
}

async function reconcile(trx: Transaction, member: string, sent: SentSave): Promise<Outcome> {
  const changed: Save[] = [];
  const { copy, held: found, partedFrom } = await placeOf(trx, member, sent);
  for (const other of partedFrom)
    if (!other.forked) changed.push(await store(trx, member, { ...other, forked: true }));
  let held = found;
  const { id } = copy;
  const forked = copy.forked || held?.forked === true;
  // Its result came without a trail, or so long ago that its row has gone.
  if (!held && (await hasRecord(trx, member, id))) held = { ...copy, text: null, revision: '' };
  const best = held && !isAhead(progressOf(copy), progressOf(held)) ? held : copy;

  const needsRoom = best.text !== null && (held?.text ?? null) === null;
  if (needsRoom && (await openSavesOf(trx, member).pluck('id')).length >= MOST_SAVES) {
    if (id !== sent.id) return { receipt: { id, forked, playedAt: copy.playedAt, revision: null }, changed };
    throw new Refusal(409, 'shelf-full', `A shelf holds ${MOST_SAVES} saves. Finish or discard one.`);
  }
  const kept = best === held && held.forked === forked ? held : await store(trx, member, { ...best, forked });
  if (kept !== held) changed.push(kept);
  const { facts, trail, spent, text, playedAt, revision } = kept;
  const later = isAhead(progressOf(kept), progressOf(copy)) ? { facts, trail, spent, text } : undefined;
  return { receipt: { id, forked, playedAt, revision, later }, changed };
}

/**
 * Keeps whichever of the device's copy and the host's goes on from the other. If they have parted it keeps both, and
 * the device's gets a new id. Sending a copy again changes nothing.
 */
export async function shelve(
  { db, streams }: Services,
  member: string,
  sent: SentSave,
): Promise<SaveReceipt> {
  const { receipt, changed } = await db.write((trx) => reconcile(trx, member, sent));
  for (const { id, text, revision } of changed)
    streams.send(member, 'save', () => ({ id, revision: text === null ? null : revision }));
  return receipt;
}

type Finished = Pick<RecordRequest, 'key' | 'game' | 'trail'>;

/** A finished game as a closed save. There is none for a game that was never on the shelf and has no trail. */
async function closedCopy({ db, now }: Services, member: string, { key, game, trail: sent }: Finished) {
  const trail = sent ?? (await findSave(db.read, member, key))?.trail;
  const rest = { facts: {}, forked: false, spent: 0, playedAt: iso(now()), text: null };
  return trail ? { id: key, game, trail, ...rest } : undefined;
}

/** The key for a finished game's record, and whether another copy of it was played too. Nothing is changed. */
export async function placeOfFinished(
  services: Services,
  member: string,
  finished: Finished,
): Promise<Pick<Save, 'id' | 'forked'>> {
  const sent = await closedCopy(services, member, finished);
  if (!sent) return { id: finished.key, forked: false };
  const { copy, held } = await placeOf(services.db.read, member, sent);
  return { id: copy.id, forked: copy.forked || held?.forked === true };
}

export async function closeFinished(services: Services, member: string, finished: Finished): Promise<void> {
  const copy = await closedCopy(services, member, finished);
  if (copy) await shelve(services, member, copy);
}
