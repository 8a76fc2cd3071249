import { join } from 'node:path';
import { at } from '../../../engine/core/lists.js';
import { openDatabase } from '../../../host/db/open.js';
import type { Bench } from './measure.js';
import { API, foundHousehold, startHousehold, type OurHost } from './ours.js';
import { writeMatches } from './past/matches.js';

const MEMBERS = 8;
const OPEN_MATCHES = 12;

/** A household of eight with so many finished matches of every game behind it, and a dozen going on. */
export async function startFamily(bench: Bench, finished: number): Promise<OurHost> {
  const file = join(bench.folder, `family-${finished}.sqlite`);
  const members = await foundHousehold(file, MEMBERS);
  const db = await openDatabase(file);
  await db
    .write((trx) =>
      writeMatches(
        trx,
        members.map(({ id }) => id),
        finished,
      ),
    )
    .finally(() => db.close());
  const host = await startHousehold(bench, file, members);
  await host.openTables(OPEN_MATCHES);
  // The host works out the tallies and ratings itself, when first asked.
  await at(host.players, 0).caller.drain('GET', `${API}/stats`);
  return host;
}
