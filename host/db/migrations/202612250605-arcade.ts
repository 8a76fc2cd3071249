export const statements = [
  `CREATE TABLE arcade_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id TEXT NOT NULL REFERENCES members (id),
    key TEXT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    score INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    UNIQUE (member_id, key)
  )`,
  `CREATE INDEX arcade_runs_by_score ON arcade_runs (member_id, game, variant, score DESC, finished_at)`,

  // Apart, so that a board never reads through logs. A score carried over from other rules has no row here.
  `CREATE TABLE arcade_replays (
    run_id INTEGER PRIMARY KEY REFERENCES arcade_runs (id),
    seed INTEGER NOT NULL,
    log TEXT NOT NULL
  )`,
];
