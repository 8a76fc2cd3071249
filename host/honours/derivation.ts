import type { Transaction } from '../db/database.js';
import type { Services } from '../services/services.js';
import type { Span } from './eligibility.js';

/** Tables that are worked out from the rows of another. */
export interface Derivation {
  source: 'records' | 'arcade_runs' | 'puzzle_results';
  /** The most rows to take in one write, since other requests wait for it. */
  batch: number;
  /** Does what is slow, while other writes go on, and gives the write. That says whether it took the span in. */
  prepare(services: Services, span: Span): Promise<(trx: Transaction) => Promise<boolean>>;
}

/** For work that is all SQL. */
export const inOneWrite =
  (take: (trx: Transaction, span: Span) => Promise<void>): Derivation['prepare'] =>
  (_, span) =>
    Promise.resolve((trx) => take(trx, span).then(() => true));
