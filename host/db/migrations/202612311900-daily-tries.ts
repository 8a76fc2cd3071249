export const statements = [`ALTER TABLE puzzle_days ADD COLUMN tries INTEGER NOT NULL DEFAULT 0`];
