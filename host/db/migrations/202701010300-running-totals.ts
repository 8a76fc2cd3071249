// What the routes need so that none of them reads a family's whole history.

const daysInARow = (table: string) => [
  // The member has the day before too. A streak begins at the latest day that follows none.
  `ALTER TABLE ${table} ADD COLUMN follows INTEGER NOT NULL DEFAULT 0`,
  `UPDATE ${table} AS day SET follows = EXISTS (SELECT 1 FROM ${table}
    WHERE game = day.game AND member_id = day.member_id AND date = date(day.date, '-1 day'))`,
  `CREATE INDEX ${table}_first_of_streak ON ${table} (game, member_id, date) WHERE follows = 0`,
];

export const statements = [
  ...['puzzle_days', 'challenge_wins'].flatMap(daysInARow),

  `CREATE TABLE puzzle_totals (
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    solved INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    proved INTEGER NOT NULL,
    gained INTEGER NOT NULL,
    PRIMARY KEY (game, member_id)
  )`,
  `INSERT INTO puzzle_totals
    SELECT game, member_id, COUNT(*), TOTAL(weight > 0), TOTAL(proved = 1), TOTAL(rating_after - rating_before)
    FROM puzzle_solves GROUP BY game, member_id`,
  `CREATE INDEX puzzle_solves_in_order ON puzzle_solves (game, member_id)`,
  `CREATE INDEX puzzle_solves_by_time ON puzzle_solves (game, member_id, finished_at, finished_on)`,

  // With the score in it, a month's best is found without reading a run.
  ...['by_time', 'in_order'].map((name) => `DROP INDEX arcade_runs_${name}`),
  `CREATE INDEX arcade_runs_in_order ON arcade_runs (member_id, game, variant, finished_at, score)`,

  `CREATE INDEX matches_open ON matches (status) WHERE status IN ('invited', 'playing')`,
  `CREATE INDEX closed_saves ON saves (member_id) WHERE text IS NULL`,

  // How many rows of each kind a table had, up to an id.
  `CREATE TABLE row_counts (
    source TEXT NOT NULL,
    kind TEXT NOT NULL,
    total INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    PRIMARY KEY (source, kind)
  )`,
];
