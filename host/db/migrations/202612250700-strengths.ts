export const statements = [
  `CREATE INDEX records_by_strength ON records (sender_id, game, finished_at) WHERE strength IS NOT NULL`,
];
