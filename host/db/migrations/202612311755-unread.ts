// What was said before this counts as read.
export const statements = [
  `ALTER TABLE match_messages ADD COLUMN phrase TEXT`,
  `ALTER TABLE match_seats ADD COLUMN unread INTEGER NOT NULL DEFAULT 0`,
  `ALTER TABLE matches ADD COLUMN declined TEXT`,
];
