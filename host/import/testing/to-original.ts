import { withFile } from '../../db/connect.js';
import { fillOriginal } from './original-database.js';

const COPIES = [
  'members SELECT id, name, last_seen_at FROM ours.members',
  `matches SELECT id, game, options, status, created_by, created_at, updated_at, finished_at, seat0_id, seat1_id,
    (SELECT json_group_array(json(move) ORDER BY ply) FROM ours.match_moves WHERE match_id = id AND NOT taken_back),
    move_count, turn, winner, finish_reason, '[]', updated_at, NULL, '[null,null]' FROM ours.matches`,
  `match_secrets SELECT id, 7 FROM ours.matches WHERE game = 'dominoes'`,
  `match_messages SELECT NULL, match_id, IIF(seat, seat1_id, seat0_id), text, after_move, at
    FROM ours.match_messages said JOIN ours.matches ON matches.id = match_id ORDER BY said.id`,
  `computer_results SELECT NULL, sender_id, game, level, IIF(winner, 'lost', 'won'), key, finished_at, strength
    FROM ours.records WHERE mode = 'computer'`,
  `game_records SELECT id, sender_id, game, key, mode, level, 0, moves, finish_reason, winner, finished_at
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
