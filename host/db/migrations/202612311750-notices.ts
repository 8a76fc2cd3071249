export const statements = [
  // The subject is a match or a room. The address is a subscription's id, and empty for mail.
  `CREATE TABLE notice_outbox (
    id TEXT NOT NULL UNIQUE,
    channel TEXT NOT NULL,
    address TEXT NOT NULL,
    member_id TEXT NOT NULL,
    subject TEXT NOT NULL,
    kind TEXT NOT NULL,
    queued_at INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (channel, address, member_id, subject, kind)
  )`,
  `INSERT INTO notice_outbox
    SELECT id, 'mail', '', member_id, match_id, kind, queued_at, due_at, attempts FROM mail_outbox`,
  `DROP TABLE mail_outbox`,

  `CREATE TABLE push_keys (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    public_key TEXT NOT NULL,
    private_key TEXT NOT NULL
  )`,

  // In a household it goes with the enrolment, however that ends. Elsewhere there is no session.
  `CREATE TABLE push_subscriptions (
    id TEXT PRIMARY KEY,
    member_id TEXT NOT NULL,
    session_id TEXT,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    origin TEXT NOT NULL,
    lang TEXT NOT NULL,
    is_admin INTEGER NOT NULL,
    UNIQUE (endpoint, member_id),
    FOREIGN KEY (session_id, member_id) REFERENCES household_enrolments (session_id, member_id)
      ON DELETE CASCADE ON UPDATE CASCADE
  )`,

  `CREATE TABLE quiet_hours (
    member_id TEXT PRIMARY KEY,
    enabled INTEGER NOT NULL,
    starts TEXT NOT NULL,
    ends TEXT NOT NULL,
    time_zone TEXT NOT NULL
  )`,
];
