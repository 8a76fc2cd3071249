export const statements = [
  // A player has at most one notice of a kind waiting for a match. Times are epoch milliseconds.
  `CREATE TABLE mail_outbox (
    match_id TEXT NOT NULL,
    member_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL UNIQUE,
    queued_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (match_id, member_id, kind)
  )`,
  `CREATE INDEX mail_outbox_by_due ON mail_outbox (due_at)`,

  `CREATE TABLE household_mail (
    member_id TEXT PRIMARY KEY REFERENCES household_members (id),
    address TEXT NOT NULL,
    enabled INTEGER NOT NULL
  )`,
];
