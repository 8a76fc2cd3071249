export const statements = [
  // A finished or discarded save keeps its row without its text, so that no other device brings it back.
  `CREATE TABLE saves (
    member_id TEXT NOT NULL REFERENCES members (id),
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    facts TEXT NOT NULL,
    revision TEXT NOT NULL,
    forked INTEGER NOT NULL,
    spent INTEGER NOT NULL,
    played_at TEXT NOT NULL,
    trail TEXT NOT NULL,
    text TEXT,
    PRIMARY KEY (member_id, id)
  )`,
  `CREATE INDEX open_saves ON saves (member_id, played_at) WHERE text IS NOT NULL`,
];
