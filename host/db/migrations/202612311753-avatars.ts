// A member who has not chosen keeps NULL.
export const statements = [`ALTER TABLE members ADD COLUMN avatar TEXT`];
