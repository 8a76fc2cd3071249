// Every earlier game with a strength was against "Match me".
export const statements = [`ALTER TABLE records ADD COLUMN strength_by_hand INTEGER NOT NULL DEFAULT 0`];
