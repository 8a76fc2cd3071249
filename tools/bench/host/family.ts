import { join } from 'node:path';
import { at, range } from '../../../engine/core/lists.js';
import { pick, roll, seededRandom, shuffled, type Random } from '../../../engine/core/random.js';
import { LEVELS } from '../../../engine/turns/computer.js';
import { turnOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { Match } from '../../../engine/turns/match.js';
import { act, openMatch } from '../../../engine/turns/referee.js';
import { gamesForTwo } from '../../../engine/turns/registry.js';
import { anyLegalMove, moversView } from '../../../engine/turns/testing/random-play.js';
import { SIDES } from '../../../engine/turns/two-seats.js';
import type { Transaction } from '../../../host/db/database.js';
import { jsonRows } from '../../../host/db/json.js';
import { openDatabase } from '../../../host/db/open.js';
import { playColumns, rankedSeats, type MatchRow } from '../../../host/match-store/rows.js';
import { newId } from '../../../host/support/text.js';
import { DAY, iso } from '../../../host/support/time.js';
import type { Bench } from './measure.js';
import { API, foundHousehold, startHousehold, type Member, type OurHost } from './ours.js';

const MEMBERS = 8;
/** The same for any count of matches, so that ten times the matches are also ten times this month's. */
const SPAN = 3 * 365 * DAY;
const MOVES_A_MATCH = 30;
const MODELS_A_GAME = 6;
const ON_THE_BIG_SCREEN = 0.1;
const OPEN_MATCHES = 12;
const ROWS_AN_INSERT = 5000;

/** A real game, which many matches of the history repeat. */
function modelOf(game: GameDefinition, random: Random): Match {
  let match = openMatch(game, optionsFrom(game), roll(random, 0, 2 ** 31), 0);
  for (let turn = turnOf(match.state); turn !== null; turn = turnOf(match.state)) {
    match =
      match.plies.length < MOVES_A_MATCH
        ? act(
            match,
            turn,
            { kind: 'move', move: anyLegalMove(game, moversView(game, match.state), random) },
            0,
          )
        : act(match, pick(random, SIDES), { kind: 'resign' }, 0);
  }
  return match;
}

function finishedRow(match: Match, members: readonly Member[], time: number, random: Random): MatchRow {
  const pair = shuffled(random, members);
  return {
    ...playColumns(match, 'playing', time),
    id: newId(),
    game: match.game.id,
    options: JSON.stringify(match.options),
    seed: JSON.stringify(match.seed),
    created_by: at(pair, 0).id,
    key: null,
    seats: rankedSeats(
      SIDES.map((seat) => ({
        seat,
        member_id: at(pair, seat).id,
        computer: null,
        accepted: 1,
        rank: null,
        unread: 0,
      })),
      match,
    ),
    rematch_of: null,
    shared_at: random() < ON_THE_BIG_SCREEN ? iso(time) : null,
    declined: null,
    version: match.plies.length + 3,
    created_at: iso(time),
  };
}

async function insertAll<Row extends object>(
  trx: Transaction,
  table: string,
  rows: readonly Row[],
): Promise<void> {
  const { columns, select, bind } = jsonRows<Row>(Object.keys(at(rows, 0)) as (keyof Row & string)[]);
  for (let from = 0; from < rows.length; from += ROWS_AN_INSERT) {
    await trx.raw(`INSERT INTO ${table} (${columns}) ${select}`, [
      bind(rows.slice(from, from + ROWS_AN_INSERT)),
    ]);
  }
}

const RECORD = `game, options, mode, match_id, sender_id, key, level,
  finish_reason, score, move_count, finished_at, with_guest, assisted, verified`;

async function writeHistory(trx: Transaction, members: readonly Member[], count: number): Promise<void> {
  const random = seededRandom(1);
  const models = gamesForTwo.flatMap((game) => range(MODELS_A_GAME).map(() => modelOf(game, random)));
  const now = Date.now();
  const rows = range(count).map((index) =>
    finishedRow(pick(random, models), members, Math.round(now - SPAN * (1 - index / count)), random),
  );
  const seatRows: object[] = [];
  const matchRows = rows.map(({ seats, ...row }) => {
    seatRows.push(...seats.map((seat) => ({ ...seat, match_id: row.id, listing: row.updated_at })));
    return row;
  });
  await insertAll(trx, 'matches', matchRows);
  await insertAll(trx, 'match_seats', seatRows);

  await trx.raw('CREATE TEMP TABLE plies (seed TEXT, ply, seat, move, PRIMARY KEY (seed, ply))');
  const plies = models.flatMap(({ seed, plies }) =>
    plies.map(({ move, event }, ply) => ({
      seed: JSON.stringify(seed),
      ply,
      seat: event.by,
      move: JSON.stringify(move),
    })),
  );
  await insertAll(trx, 'plies', plies);
  await trx.raw(`INSERT INTO match_moves (match_id, version, ply, seat, move, move_id, spent_ms)
    SELECT id, ply + 3, ply, seat, move, id || ply, 0 FROM matches CROSS JOIN plies USING (seed) ORDER BY id, ply`);

  // Each match's record, and after every fourth a game against the computer.
  await trx.raw(
    `INSERT INTO records (${RECORD})
    SELECT game, options, 'online', id, NULL, NULL, NULL,
      finish_reason, score, move_count, finished_at, 0, 0, 1 FROM matches
    UNION ALL
    SELECT game, options, 'computer', NULL, created_by, id, :levels ->> (rowid / 4 % :count),
      NULL, NULL, NULL, finished_at, 0, 0, 0 FROM matches WHERE rowid % 4 = 0
    ORDER BY finished_at`,
    { levels: JSON.stringify(LEVELS), count: LEVELS.length },
  );
  await trx.raw(`INSERT INTO record_seats
    SELECT id, seat, IIF(mode = 'computer' AND seat = 1, NULL, member_id), seat, rank, game, finished_at
    FROM records JOIN match_seats ON match_seats.match_id = COALESCE(records.match_id, key)`);
  // A running host judges each win for awards as it comes, so it never has years of them to replay.
  await trx.raw(`INSERT INTO honour_cursors (name, last_id) SELECT 'victories', MAX(id) FROM records`);
}

/** A household of eight with so many finished matches of every game behind it, and a dozen going on. */
export async function startFamily(bench: Bench, finished: number): Promise<OurHost> {
  const file = join(bench.folder, `family-${finished}.sqlite`);
  const members = await foundHousehold(file, MEMBERS);
  const db = await openDatabase(file);
  await db.write((trx) => writeHistory(trx, members, finished)).finally(() => db.close());
  const host = await startHousehold(bench, file, members);
  await host.openTables(OPEN_MATCHES);
  // The host works out the tallies and ratings itself, when first asked.
  await at(host.players, 0).caller.drain('GET', `${API}/stats`);
  return host;
}
