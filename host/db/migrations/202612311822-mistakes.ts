export const statements = [
  // `list` is JSON: the mistakes that are still to solve, and the ids of those that are solved.
  `CREATE TABLE mistakes (
    member_id TEXT NOT NULL REFERENCES members (id),
    game TEXT NOT NULL,
    list TEXT NOT NULL,
    PRIMARY KEY (member_id, game)
  )`,
];
