export const statements = [
  `CREATE TABLE members (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    last_seen_at TEXT
  )`,

  `CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    status TEXT NOT NULL,
    created_by TEXT NOT NULL,
    seat0_id TEXT NOT NULL REFERENCES members (id),
    seat1_id TEXT NOT NULL REFERENCES members (id),
    rematch_of TEXT,
    version INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    turn INTEGER,
    winner INTEGER,
    finish_reason TEXT,
    score TEXT,
    ending TEXT,
    offers TEXT NOT NULL,
    takebacks INTEGER NOT NULL,
    turn_started_at INTEGER NOT NULL,
    clock_seen_at INTEGER,
    created_at TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    finished_at TEXT
  )`,
  ...[0, 1].flatMap((seat) => [
    `CREATE INDEX matches_listed_${seat} ON matches (seat${seat}_id, updated_at)
      WHERE status IN ('invited', 'playing', 'finished')`,
    `CREATE INDEX matches_open_${seat} ON matches (seat${seat}_id) WHERE status IN ('invited', 'playing')`,
  ]),
  `CREATE INDEX matches_invited ON matches (created_by, created_at) WHERE status = 'invited'`,
  `CREATE INDEX matches_on_the_clock ON matches (id) WHERE clock_seen_at IS NOT NULL`,
  `CREATE INDEX matches_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL`,

  // A move that was taken back stays, so that a late repeat of it is still known by its id.
  `CREATE TABLE match_moves (
    match_id TEXT NOT NULL REFERENCES matches (id),
    version INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    move_id TEXT,
    spent_ms INTEGER NOT NULL,
    taken_back INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, version)
  ) WITHOUT ROWID`,

  `CREATE TABLE match_messages (
    match_id TEXT NOT NULL REFERENCES matches (id),
    id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    text TEXT NOT NULL,
    after_move INTEGER NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (match_id, id)
  ) WITHOUT ROWID`,

  `CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    level TEXT NOT NULL,
    event TEXT NOT NULL,
    actor_id TEXT,
    actor_name TEXT,
    match_id TEXT,
    ip TEXT,
    request_id TEXT,
    detail TEXT NOT NULL,
    times INTEGER NOT NULL DEFAULT 1
  )`,
  `CREATE INDEX events_by_time ON events (at)`,
  `CREATE INDEX events_by_name ON events (event, at)`,
];
