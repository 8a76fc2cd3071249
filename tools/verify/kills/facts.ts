import { withFile } from '../../../host/db/connect.js';

// A fact is one line of text for one thing that the host has stored.

export const moveFact = (match: string, ply: number, move: unknown) =>
  `move ${match} ${ply} ${JSON.stringify(move)}`;
export const messageFact = (match: string, text: string) => `message ${match} ${text}`;
export const scoreFact = (key: string, score: number) => `score ${key} ${score}`;
export const resultFact = (key: string) => `result ${key}`;

const FACTS = `SELECT 'move ' || match_id || ' ' || ply || ' ' || move AS fact FROM match_moves
  UNION ALL SELECT 'message ' || match_id || ' ' || text FROM match_messages
  UNION ALL SELECT 'score ' || key || ' ' || score FROM arcade_runs
  UNION ALL SELECT 'result ' || key FROM records WHERE key IS NOT NULL`;

/** Each gives a row for whatever is wrong. */
const CHECKS = {
  'The integrity check fails': `SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'`,
  'A row refers to nothing': 'SELECT * FROM pragma_foreign_key_check',
  'Something is stored twice': `SELECT fact FROM (${FACTS}) GROUP BY fact HAVING COUNT(*) > 1`,
  'A move was played twice': `SELECT move_id FROM match_moves WHERE move_id NOT NULL
    GROUP BY move_id HAVING COUNT(*) > 1`,
  'A match miscounts its moves': `SELECT id FROM matches
    WHERE move_count <> (SELECT COUNT(*) FROM match_moves WHERE match_id = matches.id)`,
  'A result and its match disagree': `SELECT id FROM matches
    WHERE (status = 'finished') <> EXISTS (SELECT 1 FROM records WHERE match_id = matches.id)`,
  'A score has lost its log':
    'SELECT key FROM arcade_runs WHERE id NOT IN (SELECT run_id FROM arcade_replays)',
};

/** What a database holds. It throws if the file is damaged or at odds with itself. */
export const factsIn = (file: string): Promise<Set<string>> =>
  withFile(file, 'read', async (db) => {
    for (const [problem, sql] of Object.entries(CHECKS)) {
      const [row] = await db.raw<object[]>(sql);
      if (row) throw new Error(`${problem}: ${JSON.stringify(row)} in ${file}`);
    }
    return new Set((await db.raw<{ fact: string }[]>(FACTS)).map(({ fact }) => fact));
  });

export function requireAll(wanted: Iterable<string>, held: ReadonlySet<string>, where: string): void {
  const lost = [...wanted].filter((fact) => !held.has(fact));
  if (lost.length > 0) throw new Error(`${lost.length} missing from ${where}, such as: ${lost[0]}`);
}
