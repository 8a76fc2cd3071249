import { withFile } from '../../db/connect.js';
import { fillOriginal } from './original-database.js';

const memberAt = (seat: string) =>
  `(SELECT member_id FROM ours.match_seats AS sat WHERE sat.match_id = matches.id AND sat.seat = ${seat})`;
const winnerIn = (seats: string) => `(SELECT 1 - seat FROM ours.${seats} AND rank = 2)`;
const RECORD_WINNER = winnerIn('record_seats AS sat WHERE sat.record_id = records.id');

const COPIES = [
  'members SELECT id, name, last_seen_at FROM ours.members',
  `matches SELECT id, game, options, status, created_by, created_at, updated_at, finished_at, 
    ${memberAt('0')}, ${memberAt('1')},
    (SELECT json_group_array(json(move) ORDER BY ply) FROM ours.match_moves WHERE match_id = id AND NOT taken_back),
    move_count, active ->> 0, ${winnerIn('match_seats WHERE match_id = id')},
    finish_reason, '[]', updated_at, NULL, '[null,null]' FROM ours.matches`,
  `match_secrets SELECT id, 7 FROM ours.matches WHERE game = 'dominoes'`,
  `match_messages SELECT NULL, match_id, ${memberAt('said.seat')}, text, after_move, at
    FROM ours.match_messages said JOIN ours.matches ON matches.id = match_id ORDER BY said.id`,
  `computer_results SELECT NULL, sender_id, game, level, IIF(${RECORD_WINNER}, 'lost', 'won'), key, finished_at, strength
    FROM ours.records WHERE mode = 'computer'`,
  `game_records SELECT id, sender_id, game, key, mode, level, 0, moves, finish_reason, ${RECORD_WINNER}, finished_at
    FROM ours.records JOIN ours.record_replays ON record_id = id`,
  `arcade_scores SELECT NULL, member_id, game, variant, score, seed, log, ticks, key, finished_at
    FROM ours.arcade_runs JOIN ours.arcade_replays ON run_id = id`,
  `crossmath_results SELECT id, member_id, puzzle_id, 'easy', hints, seconds, best_seconds, rating_before,
    rating_after, finished_at FROM ours.puzzle_solves WHERE game = 'crossmath'`,
];

/** Writes the games of one of our databases as isputnik.games would have kept them. */
export const writeAsOriginal = (ours: string, file: string): Promise<void> =>
  withFile(file, 'write', async (db) => {
    await fillOriginal(db, {});
    await db.raw('ATTACH ? AS ours', [ours]);
    for (const copy of COPIES) await db.raw(`INSERT INTO main.${copy}`);
  });
