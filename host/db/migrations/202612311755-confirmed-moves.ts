export const statements = [`ALTER TABLE members ADD COLUMN confirms_moves INTEGER NOT NULL DEFAULT 0`];
