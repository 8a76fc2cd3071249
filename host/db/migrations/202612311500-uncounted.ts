// Earlier records keep NULL, and so count as they did. The index finds a sender's games that another may repeat.
export const statements = [
  `ALTER TABLE records ADD COLUMN uncounted TEXT`,
  `CREATE INDEX records_by_length ON records (sender_id, game, move_count) WHERE mode = 'computer'`,
];
