export const statements = [
  // Between games nothing is in hand, and that is stored as ''.
  `CREATE TABLE play_spans (
    member_id TEXT NOT NULL,
    game TEXT NOT NULL,
    in_hand TEXT NOT NULL,
    from_ms INTEGER NOT NULL,
    to_ms INTEGER NOT NULL CHECK (from_ms BETWEEN 0 AND to_ms),
    PRIMARY KEY (member_id, from_ms, game, in_hand)
  )`,
  `INSERT OR IGNORE INTO play_spans
    SELECT member_id, value ->> 'game', COALESCE(value ->> 'id', ''), value ->> 'from', value ->> 'to'
    FROM children, json_each(playtime, '$.spans')`,
];
