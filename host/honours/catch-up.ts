import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import type { Services } from '../services/services.js';
import { awardRuns } from './awards.js';
import type { Span } from './eligibility.js';
import { tallyMonths, tallyRecords } from './totals.js';
import { rateRecords } from './ratings.js';
import { honourVictories } from './victories.js';

interface Derivation {
  source: 'records' | 'arcade_runs';
  /** The most rows to take in one write, since other requests wait for it. */
  batch: number;
  take(trx: Transaction, span: Span, timeZone: string): Promise<void>;
}

/** The names are stored, as those of the cursors. */
const DERIVATIONS = {
  tallies: { source: 'records', batch: 5000, take: tallyRecords },
  months: { source: 'records', batch: 5000, take: tallyMonths },
  // All at once, or an import's jumbled order would be rated over and over.
  ratings: { source: 'records', batch: Number.MAX_SAFE_INTEGER, take: rateRecords },
  victories: { source: 'records', batch: 20, take: honourVictories },
  runs: { source: 'arcade_runs', batch: 500, take: awardRuns },
} satisfies Record<string, Derivation>;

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

/**
 * Brings derived tables up to date with the rows that have arrived since they were last read. A cursor moves
 * in the same write as its table and lies in the same database, so a crash, an import or a restore leaves
 * the two in step. If the disk cannot be written, readers get the figures as they last stood.
 */
export async function catchUp({ db, config, log }: Services, ...names: Name[]): Promise<void> {
  try {
    for (const name of names) {
      while (await nextSpan(db.read, name)) {
        await db.write(async (trx) => {
          const span = await nextSpan(trx, name);
          if (!span) return;
          await DERIVATIONS[name].take(trx, span, config.timeZone);
          await trx('honour_cursors').insert({ name, last_id: span[1] }).onConflict('name').merge();
        });
      }
    }
  } catch (err) {
    log.error({ err }, 'Could not bring the family board up to date');
  }
}
