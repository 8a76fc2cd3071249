export const statements = [
  // Ids rise in the order of arrival, so whatever derives from records can take up where it stopped.
  `CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    mode TEXT NOT NULL,
    match_id TEXT UNIQUE REFERENCES matches (id),
    sender_id TEXT REFERENCES members (id),
    key TEXT,
    seat0_id TEXT REFERENCES members (id),
    seat1_id TEXT REFERENCES members (id),
    with_guest INTEGER NOT NULL,
    level TEXT,
    strength INTEGER,
    computer_version INTEGER,
    winner INTEGER,
    finish_reason TEXT,
    score TEXT,
    move_count INTEGER,
    assisted INTEGER NOT NULL,
    verified INTEGER NOT NULL,
    finished_at TEXT NOT NULL,
    UNIQUE (sender_id, key)
  )`,
  `CREATE INDEX records_by_seat0 ON records (seat0_id, finished_at)`,
  `CREATE INDEX records_by_seat1 ON records (seat1_id, finished_at)`,

  // Games played on a device. An online game replays from its match.
  `CREATE TABLE record_replays (
    record_id INTEGER PRIMARY KEY REFERENCES records (id),
    seed TEXT NOT NULL,
    moves TEXT NOT NULL,
    move_times TEXT NOT NULL,
    ending TEXT
  )`,
];
