import type { Knex } from 'knex';
import { z } from 'zod';
import { RuleError } from '../../engine/core/rule-error.js';
import type { Transaction } from '../db/database.js';
import type { Shape } from '../db/schema.js';
import { addEvent } from '../events/events.js';
import { messageOf } from '../support/errors.js';
import { ORIGINAL, type Original, type OriginalTable } from './original.js';

const BATCH = 500;

export type RawRow = Record<string, unknown>;

/** Why a row cannot be used; `undefined` for a failure that is not the row's fault. */
export function problemOf(error: unknown): string | undefined {
  if (error instanceof z.ZodError)
    return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
  return error instanceof RuleError || error instanceof SyntaxError ? messageOf(error) : undefined;
}

/** Reads the original's rows, and keeps every one that finds no place. */
export class Importer {
  problems = 0;

  constructor(
    private readonly source: Knex,
    readonly shape: Shape,
    readonly trx: Transaction,
    readonly now: number,
  ) {}

  async *rows(table: string): AsyncGenerator<RawRow> {
    if (!this.shape.has(table)) return;
    for (let offset = 0, full = true; full; offset += BATCH) {
      const batch = await this.source(table).offset(offset).limit(BATCH).select<RawRow[]>();
      yield* batch;
      full = batch.length === BATCH;
    }
  }

  /** Hands over each row that parses. `take` must find any fault in a row before it writes. */
  async each<Table extends OriginalTable>(
    table: Table,
    take: (row: Original<Table>, raw: RawRow) => Promise<unknown>,
  ): Promise<void> {
    for await (const raw of this.rows(table)) {
      try {
        await take(ORIGINAL[table].parse(raw) as Original<Table>, raw);
      } catch (error) {
        const problem = problemOf(error);
        if (problem === undefined) throw error;
        await this.keep(table, raw, problem);
      }
    }
  }

  /** With a `problem`, the row is also reported to the admin. */
  async keep(table: string, raw: RawRow, problem?: string): Promise<void> {
    await this.trx('import_leftovers').insert({
      source_table: table,
      source_row: JSON.stringify(raw),
      problem,
    });
    if (problem === undefined) return;
    this.problems++;
    const id = JSON.stringify(raw.id ?? raw.match_id ?? null);
    await addEvent(
      this.trx,
      { event: 'import.skipped', origin: {}, detail: `${table} ${id} was kept aside. ${problem}` },
      this.now,
    );
  }

  /** Someone whom a row names is put on record, even if `members` has lost them. */
  async ensureMembers(...ids: string[]): Promise<void> {
    for (const id of ids) await this.trx('members').insert({ id, name: id }).onConflict('id').ignore();
  }
}
