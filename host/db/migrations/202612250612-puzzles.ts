export const statements = [
  // First solves, with what later proofs and repeats have added. Ids rise in the order they were rated.
  // `finished_on` is the date in the host's time zone.
  `CREATE TABLE puzzle_solves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id TEXT NOT NULL REFERENCES members (id),
    game TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    work TEXT NOT NULL,
    hints INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    best_seconds INTEGER,
    score REAL NOT NULL,
    proved INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    weight INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    finished_on TEXT NOT NULL,
    UNIQUE (game, member_id, puzzle_id)
  )`,
  `CREATE INDEX puzzle_solves_by_puzzle ON puzzle_solves (game, puzzle_id)`,

  // Apart from the solves, since the pool comes round again: a daily is rated once but ranks every time.
  `CREATE TABLE puzzle_days (
    game TEXT NOT NULL,
    date TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    hints INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    proved INTEGER NOT NULL,
    PRIMARY KEY (game, date, member_id)
  )`,
  `CREATE INDEX puzzle_days_by_member ON puzzle_days (game, member_id, date)`,

  // Imported results, whose ids name other puzzles than ours. They carry a rating and solve nothing.
  `CREATE TABLE puzzle_carried (
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    source_id INTEGER NOT NULL,
    puzzle_id TEXT NOT NULL,
    level TEXT NOT NULL,
    hints INTEGER NOT NULL,
    seconds INTEGER,
    best_seconds INTEGER,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    PRIMARY KEY (game, member_id, source_id)
  )`,
];
