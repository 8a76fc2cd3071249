export const statements = [0, 1].map(
  (seat) => `CREATE INDEX records_history_${seat} ON records (seat${seat}_id, game, finished_at)`,
);
