export const statements = [
  `CREATE TABLE household_members (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    lang TEXT NOT NULL,
    theme TEXT NOT NULL,
    created_at TEXT NOT NULL,
    removed_at TEXT
  )`,

  // A set-up link has no member yet.
  `CREATE TABLE household_links (
    token_hash TEXT PRIMARY KEY,
    member_id TEXT REFERENCES household_members (id),
    expires_at TEXT NOT NULL,
    used_at TEXT
  )`,
  `CREATE INDEX household_links_by_member ON household_links (member_id)`,

  `CREATE TABLE household_sessions (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    member_id TEXT NOT NULL REFERENCES household_members (id),
    user_agent TEXT NOT NULL,
    created_at TEXT NOT NULL,
    last_seen_at TEXT NOT NULL
  )`,
  `CREATE INDEX household_sessions_by_member ON household_sessions (member_id)`,
];
