export const statements = [
  // As `tallies`, for each UTC month ("2026-12"). It has no cursor yet, so it fills from the first record.
  `CREATE TABLE month_tallies (
    month TEXT NOT NULL,
    game TEXT NOT NULL,
    member_id TEXT NOT NULL REFERENCES members (id),
    rival_id TEXT NOT NULL,
    level TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    won_unaided INTEGER NOT NULL,
    PRIMARY KEY (month, game, member_id, rival_id, level)
  ) WITHOUT ROWID`,

  // A finished match keeps its `shared_at`, so the big screen looks by the end. "open" sorts after any time.
  `DROP INDEX matches_shared`,
  `CREATE INDEX matches_shown ON matches (COALESCE(finished_at, 'open')) WHERE shared_at IS NOT NULL`,
];
