export const statements = [
  `CREATE INDEX arcade_replays_by_seed ON arcade_replays (seed)`,

  // Each puzzle result in the order of arrival, with the member's solve as it stood afterwards.
  `CREATE TABLE puzzle_results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id TEXT NOT NULL REFERENCES members (id),
    game TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    digest TEXT,
    hints INTEGER NOT NULL,
    proved INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    UNIQUE (member_id, game, puzzle_id, digest)
  )`,
  `INSERT INTO puzzle_results (member_id, game, puzzle_id, hints, proved, stars, finished_at)
    SELECT member_id, game, puzzle_id, hints, proved, stars, finished_at FROM puzzle_solves ORDER BY id`,
  // These were given their awards as they came.
  `INSERT INTO honour_cursors (name, last_id) SELECT 'puzzles', COALESCE(MAX(id), 0) FROM puzzle_results`,
];
