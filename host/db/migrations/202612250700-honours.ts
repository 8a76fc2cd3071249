export const statements = [
  // How far each derived table has read its source. With no row, it starts from the beginning.
  `CREATE TABLE honour_cursors (name TEXT PRIMARY KEY, last_id INTEGER NOT NULL)`,

  `CREATE INDEX records_by_time ON records (finished_at)`,

  // A member's form after each rated game, and (in `ratings`) after the latest.
  `CREATE TABLE rating_steps (
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    PRIMARY KEY (game, member_id, games)
  )`,
  `CREATE INDEX rating_steps_by_time ON rating_steps (game, finished_at)`,
  `CREATE TABLE ratings (
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    games INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    PRIMARY KEY (game, member_id)
  )`,

  // Against a member `level` is empty, and against the computer `rival_id` is.
  `CREATE TABLE tallies (
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    rival_id TEXT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    won_unaided INTEGER NOT NULL,
    PRIMARY KEY (game, member_id, rival_id, level)
  )`,

  `CREATE TABLE awards (
    member_id TEXT NOT NULL REFERENCES members (id),
    award TEXT NOT NULL,
    earned_at TEXT NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, award)
  )`,

  `CREATE TABLE challenge_wins (
    game TEXT NOT NULL,
    date TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    moves INTEGER NOT NULL,
    PRIMARY KEY (game, date, member_id)
  )`,
  `CREATE INDEX challenge_wins_by_member ON challenge_wins (game, member_id, date)`,

  `CREATE INDEX arcade_runs_by_time ON arcade_runs (finished_at)`,
  `CREATE INDEX arcade_runs_in_order ON arcade_runs (member_id, game, variant, finished_at)`,
  `CREATE TABLE arcade_totals (
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    played INTEGER NOT NULL,
    PRIMARY KEY (game, variant, member_id)
  )`,
  `INSERT INTO arcade_totals
    SELECT game, variant, member_id, COUNT(*) FROM arcade_runs GROUP BY game, variant, member_id`,
];
