import { withFile } from '../../../host/db/connect.js';
import { isOutdated } from '../../../host/db/migrate.js';

// A fact is one line of text for one thing that the host has stored.

export const KINDS = [
  ...(['move', 'message', 'score', 'result', 'drawing', 'move by a computer'] as const),
  ...(['save', 'lesson', 'mistake', 'solve', 'quiet night', 'limit', 'span of play'] as const),
  ...(['round', 'race run', 'visitor', 'admission', 'member', 'device', 'subscription'] as const),
];
export type Kind = (typeof KINDS)[number];

/** A restore leaves these as they are today. */
export const isTodays = (fact: string): boolean =>
  /^(limit|span of play|quiet night|member|device|subscription) /.test(fact);
/** It closes every room, and takes the rest from the backup. */
export const isRestored = (fact: string): boolean =>
  !isTodays(fact) && !/^(round|race run|visitor|admission) /.test(fact);

/** `place` is its ply or, where another seat's move may get in first, its id. */
export const moveFact = (match: string, place: number | string, move: unknown) =>
  `move ${match} ${place} ${JSON.stringify(move)}`;
export const messageFact = (match: string, text: string) => `message ${match} ${text}`;
export const scoreFact = (key: string, score: number) => `score ${key} ${score}`;
export const resultFact = (key: string) => `result ${key}`;

const FACTS = `SELECT 'move ' || match_id || ' ' || ply || ' ' || move AS fact FROM match_moves
  UNION ALL SELECT 'message ' || match_id || ' ' || text FROM match_messages
  UNION ALL SELECT 'score ' || key || ' ' || score FROM arcade_runs
  UNION ALL SELECT 'result ' || key FROM records WHERE key IS NOT NULL`;

const ROUNDS = `rooms, json_each(room, '$.rounds')`;
const VISITORS = `rooms, json_each(room, '$.people') WHERE value ->> 'tokenHash' NOT NULL`;

/** Those that version 1.0.0 has no table for. */
const NEWER_FACTS = `SELECT 'save ' || member_id || ' ' || text AS fact FROM saves
  UNION ALL SELECT 'lesson ' || member_id || ' ' || lesson || ' ' || stars FROM lesson_stars
  UNION ALL SELECT 'mistake ' || member_id || ' ' || (value ->> 'id') FROM mistakes, json_each(list, '$.open')
  UNION ALL SELECT 'solve ' || member_id || ' ' || puzzle_id FROM puzzle_solves WHERE game = 'chess-tactics'
  UNION ALL SELECT 'quiet night ' || member_id || ' ' || starts FROM quiet_hours
  UNION ALL SELECT 'limit ' || member_id || ' ' || (playtime ->> '$.limits.timeZone') FROM children
    WHERE playtime ->> '$.limits' NOT NULL
  UNION ALL SELECT 'span of play ' || member_id || ' ' || game FROM play_spans
  UNION ALL SELECT 'move by a computer ' || match_id || ' ' || ply FROM match_moves WHERE move_id IS NULL
  UNION ALL SELECT 'move ' || match_id || ' ' || move_id || ' ' || move FROM match_moves WHERE move_id NOT NULL
  UNION ALL SELECT 'round ' || code || ' ' || (value ->> 'number') || ' ' || COALESCE(value ->> 'matchId', 'race') FROM ${ROUNDS}
  UNION ALL SELECT 'race run ' || code || ' ' || (value ->> 'number') || ' ' || (value ->> '$.race.scores[0]') FROM ${ROUNDS}
    WHERE value ->> '$.race.scores[0]' NOT NULL
  UNION ALL SELECT 'visitor ' || code || ' ' || (value ->> 'name') FROM ${VISITORS}
  UNION ALL SELECT 'admission ' || code || ' ' || (value ->> 'name') FROM ${VISITORS} AND value ->> 'status' <> 'waiting'
  UNION ALL SELECT 'member ' || id FROM household_members
  UNION ALL SELECT DISTINCT 'device ' || member_id FROM household_enrolments
  UNION ALL SELECT 'subscription ' || member_id || ' ' || endpoint FROM push_subscriptions`;

const NEWER_CHECKS = {
  'Something newer is stored twice': `SELECT fact FROM (${NEWER_FACTS}) GROUP BY fact HAVING COUNT(*) > 1`,
  'A match lacks a seat': `SELECT id FROM matches
    WHERE COALESCE(options ->> 'players', 2) <> (SELECT COUNT(*) FROM match_seats WHERE match_id = id)`,
  'A result has no seats': 'SELECT id FROM records WHERE id NOT IN (SELECT record_id FROM record_seats)',
  'A round has no match': `SELECT code FROM ${ROUNDS} WHERE value ->> 'matchId' NOT IN (SELECT id FROM matches)`,
};

/** Each gives a row for whatever is wrong. */
const CHECKS = {
  'The integrity check fails': `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
  'A row refers to nothing': 'SELECT * FROM pragma_foreign_key_check',
  'Something is stored twice': `SELECT fact FROM (${FACTS}) GROUP BY fact HAVING COUNT(*) > 1`,
  'A move was played twice': `SELECT move_id FROM match_moves WHERE move_id NOT NULL
    GROUP BY match_id, seat, move_id HAVING COUNT(*) > 1`,
  'A match miscounts its moves': `SELECT id FROM matches
    WHERE move_count <> (SELECT COUNT(*) FROM match_moves WHERE match_id = matches.id AND NOT taken_back)`,
  'A result and its match disagree': `SELECT id FROM matches
    WHERE (status = 'finished') <> EXISTS (SELECT 1 FROM records WHERE match_id = matches.id)`,
  'A score has lost its log':
    'SELECT key FROM arcade_runs WHERE id NOT IN (SELECT run_id FROM arcade_replays)',
};

/** What a database holds. It throws if the file is damaged or at odds with itself. */
export const factsIn = (file: string): Promise<Set<string>> =>
  withFile(file, 'read', async (db) => {
    const isOld = await isOutdated(db);
    for (const [problem, sql] of Object.entries(isOld ? CHECKS : { ...CHECKS, ...NEWER_CHECKS })) {
      const [row] = await db.raw<object[]>(sql);
      if (row) throw new Error(`${problem}: ${JSON.stringify(row)} in ${file}`);
    }
    const rows = await db.raw<{ fact: string }[]>(isOld ? FACTS : `${FACTS} UNION ALL ${NEWER_FACTS}`);
    return new Set(rows.map(({ fact }) => fact));
  });

export function requireAll(wanted: Iterable<string>, held: ReadonlySet<string>, where: string): void {
  const lost = [...wanted].filter((fact) => !held.has(fact));
  if (lost.length > 0) throw new Error(`${lost.length} missing from ${where}, such as: ${lost[0]}`);
}

export async function importedAt(file: string): Promise<number> {
  const times = await withFile(file, 'read', (db) =>
    db('events').where({ event: 'import.finished' }).pluck<string[]>('at'),
  );
  return Math.max(...times.map(Date.parse));
}
