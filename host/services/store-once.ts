import type { Knex } from 'knex';
import type { Transaction } from '../db/database.js';
import type { Services } from './services.js';

/** A result that a device may send any number of times. */
export interface SentResult<Checked, Receipt> {
  /** Results under one lock are taken one at a time, so that a repeat waits for the first. */
  lock: string;
  /** The answer to a repeat, or `undefined` if the result is new. */
  find(db: Knex): Promise<Receipt | undefined>;
  /** The slow part, which holds up no write. It throws to refuse the result. */
  check(): Promise<Checked> | Checked;
  store(trx: Transaction, checked: Checked): Promise<Receipt>;
}

/** Every result from a device comes in through here. A repeat is neither checked nor stored again. */
export function storeOnce<Checked, Receipt>(
  { db, locks }: Services,
  result: SentResult<Checked, Receipt>,
): Promise<Receipt> {
  return locks.hold(`result ${result.lock}`, async () => {
    const known = await result.find(db.read);
    if (known) return known;
    const checked = await result.check();
    // A restore may have brought the result in since the first look.
    return db.write(async (trx) => (await result.find(trx)) ?? result.store(trx, checked));
  });
}
