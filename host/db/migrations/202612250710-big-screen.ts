export const statements = [
  `ALTER TABLE matches ADD COLUMN shared_at TEXT`,
  `CREATE INDEX matches_shared ON matches (shared_at) WHERE shared_at IS NOT NULL`,
];
