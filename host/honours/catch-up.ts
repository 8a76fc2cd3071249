import type { Knex } from 'knex';
import type { Services } from '../services/services.js';
import { inOneWrite, type Derivation } from './derivation.js';
import { awardsFrom, puzzles, runs } from './earning.js';
import type { Span } from './eligibility.js';
import { rateRecords } from './ratings.js';
import { tallyMonths, tallyRecords } from './totals.js';
import { victories } from './victories.js';

/** The names are stored, as those of the cursors. */
const DERIVATIONS = {
  tallies: { source: 'records', batch: 5000, prepare: inOneWrite(tallyRecords) },
  months: { source: 'records', batch: 5000, prepare: inOneWrite(tallyMonths) },
  // All at once, so that an import is rated in the order of its games.
  ratings: { source: 'records', batch: Number.MAX_SAFE_INTEGER, prepare: inOneWrite(rateRecords) },
  victories: awardsFrom(victories),
  runs: awardsFrom(runs),
  puzzles: awardsFrom(puzzles),
} satisfies Record<string, Derivation>;

export const AWARDS = ['victories', 'runs', 'puzzles'] as const;

type Name = keyof typeof DERIVATIONS;

async function nextSpan(db: Knex, name: Name): Promise<Span | undefined> {
  const { source, batch } = DERIVATIONS[name];
  const [row] = await db.raw<{ after: number; upTo: number | null }[]>(
    `WITH done AS (SELECT COALESCE(MAX(last_id), 0) AS id FROM honour_cursors WHERE name = :name)
    SELECT id AS "after",
      (SELECT MAX(id) FROM (SELECT id FROM :source: WHERE id > done.id ORDER BY id LIMIT :batch)) AS upTo
    FROM done`,
    { name, source, batch },
  );
  return row?.upTo ? [row.after, row.upTo] : undefined;
}

async function takeBatch(services: Services, name: Name): Promise<void> {
  const { db } = services;
  const span = await nextSpan(db.read, name);
  if (!span) return;
  const take = await DERIVATIONS[name].prepare(services, span);
  await db.write(async (trx) => {
    // After a restore the span may be another, and the batch is begun again.
    const due = await nextSpan(trx, name);
    if (due?.[0] !== span[0] || due[1] < span[1] || !(await take(trx))) return;
    await trx('honour_cursors').insert({ name, last_id: span[1] }).onConflict('name').merge();
  });
}

/**
 * Brings derived tables up to date with the rows that have arrived since they were last read. A cursor moves
 * in the same write as its table and lies in the same database, so a crash, an import or a restore leaves
 * the two in step. If the disk cannot be written, readers get the figures as they last stood.
 */
export async function catchUp(services: Services, ...names: Name[]): Promise<void> {
  const { db, locks, log } = services;
  try {
    for (const name of names) {
      while (await nextSpan(db.read, name))
        await locks.hold(`derive ${name}`, () => takeBatch(services, name));
    }
  } catch (err) {
    log.error({ err }, 'Could not bring the family board up to date');
  }
}
