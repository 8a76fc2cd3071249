// A link's age is counted from when it was made or renewed, since the date that it expires on may be a wrong one.
export const statements = [`ALTER TABLE household_guest_links ADD COLUMN renewed_at TEXT`];
