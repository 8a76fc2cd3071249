import { MAX_LOG_ENTRIES, MAX_TICKS, type LogEntry } from '../../../../engine/arcade/contract.js';
import { sputnik } from '../../../../engine/arcade/sputnik/rules.js';
import { at } from '../../../../engine/core/lists.js';
import { newId } from '../../../../host/support/text.js';
import { startFamily } from '../family.js';
import { latency, progressOf, whole, type Measure } from '../measure.js';
import { API } from '../ours.js';
import { keepPace } from '../table.js';

const FINISHED = 100_000;
const MATCHES = 50;
const PACE = { everyMs: 500, moves: 50 };
const LIMIT_MS = 100;
// A position that no opening book has.
const SEARCH = {
  game: 'chess',
  moves: [
    { from: 'h2', to: 'h4' },
    { from: 'a7', to: 'a5' },
  ],
  computer: { seat: 0, level: 'master' },
};
/** Enough for a run to end once nobody plays it. */
const LAST_TICKS = 1000;

/** Sputnik Catch, played well until the run is as long as the host accepts. */
function longestRun() {
  const [variant, seed] = ['A', 1] as const;
  const log: LogEntry[] = [];
  let state = sputnik.createRun(variant, seed);
  while (log.length < MAX_LOG_ENTRIES && state.tick < MAX_TICKS - LAST_TICKS) {
    if (state.over) throw new Error(`The autopilot lost after ${state.tick} ticks.`);
    const input = sputnik.autopilot(state);
    if (input !== log.at(-1)?.[1]) log.push([state.tick, input]);
    state = sputnik.tick(state, input).state;
  }
  return { game: sputnik.id, variant, seed, log };
}

/** Moves go on at a steady pace while the host searches, replays and backs up, each without a break. */
export const busy: Measure = async (bench) => {
  const progress = progressOf(bench, 'busy', PACE.moves);
  // Written out once, so that the load does not stall itself.
  const runFields = JSON.stringify(longestRun()).slice(1);
  const host = await startFamily(bench, FINISHED);
  const tables = await host.openTables(MATCHES);
  const { caller: admin } = at(host.players, 0);

  let moving = true;
  async function repeat(job: () => Promise<unknown>): Promise<number> {
    let done = 0;
    for (; moving; done++) await job();
    return done;
  }
  let backupBytes = 0;
  const [samples, searches, replays, backups] = await Promise.all([
    keepPace(tables, PACE, () => progress.step()).finally(() => (moving = false)),
    repeat(() => admin.post(`${API}/play`, SEARCH)),
    repeat(() => admin.post(`${API}/arcade/scores`, `{"key":"${newId()}",${runFields}`)),
    repeat(async () => (backupBytes = await admin.drain('GET', `${API}/admin/backup`))),
  ]);
  return [
    latency('A move on a busy host is seen', samples, LIMIT_MS),
    {
      what: 'Done meanwhile',
      found: `${searches} ${SEARCH.computer.level} searches, ${replays} longest runs, ${backups} backups of ${whole(backupBytes / 1e6)} MB`,
    },
  ];
};
