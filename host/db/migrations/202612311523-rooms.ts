export const statements = [
  // A room lasts an evening and is only ever read whole, so it is one document. Its games are rows of `matches`.
  `CREATE TABLE rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL)`,
];
