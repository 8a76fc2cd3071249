export const statements = [
  // A session is a device. Its member_id is whoever last played on it, and counts only while it is not locked.
  `ALTER TABLE household_sessions ADD COLUMN kind TEXT NOT NULL DEFAULT 'browser'`,
  `ALTER TABLE household_sessions ADD COLUMN locked INTEGER NOT NULL DEFAULT 0`,

  `CREATE TABLE household_enrolments (
    session_id TEXT NOT NULL REFERENCES household_sessions (id) ON DELETE CASCADE,
    member_id TEXT NOT NULL REFERENCES household_members (id),
    PRIMARY KEY (session_id, member_id)
  )`,
  `CREATE INDEX household_enrolments_by_member ON household_enrolments (member_id)`,
  `INSERT INTO household_enrolments SELECT id, member_id FROM household_sessions`,

  `CREATE TABLE household_pins (
    member_id TEXT PRIMARY KEY REFERENCES household_members (id),
    salt TEXT NOT NULL,
    hash TEXT NOT NULL,
    wrong_tries INTEGER NOT NULL DEFAULT 0,
    blocked_until TEXT
  )`,

  // No key ties a link to its match, so that a restore can replace the matches and leave the links alone.
  `CREATE TABLE household_guest_links (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    guest_id TEXT NOT NULL,
    guest_name TEXT NOT NULL,
    game TEXT NOT NULL,
    match_id TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES household_members (id),
    created_at TEXT NOT NULL,
    expires_at TEXT NOT NULL,
    revoked_at TEXT,
    opened_count INTEGER NOT NULL DEFAULT 0,
    first_opened_at TEXT,
    last_seen_at TEXT,
    last_ip TEXT
  )`,
  `CREATE INDEX household_guest_links_by_member ON household_guest_links (member_id)`,

  `CREATE TABLE household_retired_tokens (
    token_hash TEXT PRIMARY KEY,
    retired_at TEXT NOT NULL
  )`,
];
