import { at, range } from '../../../../engine/core/lists.js';
import { pick, roll, seededRandom, shuffled, type Random } from '../../../../engine/core/random.js';
import { LEVELS } from '../../../../engine/turns/computer.js';
import { turnOf, type GameDefinition } from '../../../../engine/turns/contract.js';
import { hasPart } from '../../../../engine/turns/games.js';
import type { Match } from '../../../../engine/turns/match.js';
import { act, openMatch } from '../../../../engine/turns/referee.js';
import { turnGames } from '../../../../engine/turns/registry.js';
import { seatsOf } from '../../../../engine/turns/seats.js';
import { anyLegalMove, moversView, optionSetsOf } from '../../../../engine/turns/testing/random-play.js';
import type { Transaction } from '../../../../host/db/database.js';
import { playColumns, rankedSeats, type MatchRow } from '../../../../host/match-store/rows.js';
import { newId } from '../../../../host/support/text.js';
import { iso } from '../../../../host/support/time.js';
import { insertAll, timeOf } from './rows.js';

const MOVES_A_MATCH = 30;
const MODELS_A_GAME = 6;
const ON_THE_BIG_SCREEN = 0.1;
/** One match in so many is against a guest, who never comes again. */
const GUEST_EVERY = 50;

/** A real game, which many matches of the history repeat. A computer has the last seat of a large table. */
function modelOf(game: GameDefinition, random: Random): Match {
  const options = pick(random, optionSetsOf(game));
  const seats = seatsOf(options);
  const computers = seats.length > 3 && hasPart(game.id, 'computer') ? seats.slice(-1) : [];
  let match = openMatch(game, options, roll(random, 0, 2 ** 31), 0, computers);
  const leavers = shuffled(random, seats.slice(0, seats.length - computers.length));
  for (let turn = turnOf(match.state); turn !== null; turn = turnOf(match.state)) {
    match =
      match.plies.length < MOVES_A_MATCH
        ? act(
            match,
            turn,
            { kind: 'move', move: anyLegalMove(game, moversView(game, match.state), random) },
            0,
          )
        : act(match, at(leavers, match.departures.length), { kind: 'resign' }, 0);
  }
  return match;
}

function finishedRow(match: Match, people: readonly string[], time: number, random: Random): MatchRow {
  return {
    ...playColumns(match, 'playing', time),
    id: newId(),
    game: match.game.id,
    options: JSON.stringify(match.options),
    seed: JSON.stringify(match.seed),
    created_by: at(people, 0),
    key: null,
    seats: rankedSeats(
      seatsOf(match.options).map((seat) => ({
        seat,
        member_id: match.computers.includes(seat) ? null : at(people, seat),
        computer: match.computers.includes(seat) ? 'easy' : null,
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

const RECORD = `game, options, mode, match_id, sender_id, key, level,
  finish_reason, score, move_count, finished_at, with_guest, assisted, verified`;

/** Finished matches of every game and size, with their moves, chat and records, and games against the computer. */
export async function writeMatches(
  trx: Transaction,
  members: readonly string[],
  count: number,
): Promise<void> {
  const random = seededRandom(1);
  const models = turnGames.flatMap((game) => range(MODELS_A_GAME).map(() => modelOf(game, random)));
  const guests: string[] = [];
  const rows = range(count).map((index) => {
    const people = shuffled(random, members);
    if (index % GUEST_EVERY === 0) guests.push((people[1] = `guest_past-${index}`));
    return finishedRow(pick(random, models), people, timeOf(index, count), random);
  });
  await insertAll(
    trx,
    'members',
    guests.map((id) => ({ id, name: 'Tom' })),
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

  await trx.raw(`INSERT INTO match_messages (match_id, id, seat, text, after_move, at)
    SELECT match_id, seat + 1, seat, 'Good game', 0, listing FROM match_seats WHERE member_id NOT NULL AND rank NOT NULL`);

  // Each match's record, and after every fourth one for two a game against the computer.
  await trx.raw(
    `INSERT INTO records (${RECORD})
    SELECT game, options, 'online', id, NULL, NULL, NULL,
      finish_reason, score, move_count, finished_at,
      EXISTS (SELECT 1 FROM match_seats WHERE match_id = id AND member_id GLOB 'guest_*'), 0, 1
    FROM matches WHERE status = 'finished'
    UNION ALL
    SELECT game, options, 'computer', NULL, created_by, id, :levels ->> (rowid / 4 % :count),
      finish_reason, score, move_count, finished_at, 0, 0, 0 FROM matches
    WHERE status = 'finished' AND rowid % 4 = 0 AND COALESCE(options ->> 'players', 2) = 2
    ORDER BY finished_at`,
    { levels: JSON.stringify(LEVELS), count: LEVELS.length },
  );
  await trx.raw(`INSERT INTO record_seats
    SELECT id, seat, IIF(mode = 'computer' AND seat = 1, NULL, member_id), seat, rank, game, finished_at
    FROM records JOIN match_seats ON match_seats.match_id = COALESCE(records.match_id, key)`);
  await trx.raw(`UPDATE records SET strength = 10 + id % 50 WHERE mode = 'computer' AND id % 2`);
  await trx.raw(`INSERT INTO record_replays (record_id, seed, moves, move_times, ending)
    SELECT records.id, seed, (SELECT json_group_array(json(move)) FROM plies WHERE seed = matches.seed), '[]', ending
    FROM records JOIN matches ON matches.id = records.key`);
  // A running host judges each win for awards as it comes, so it never has years of them to replay.
  await trx.raw(`INSERT INTO honour_cursors (name, last_id) SELECT 'victories', MAX(id) FROM records`);
}
