export const statements = [
  `CREATE TABLE lesson_stars (
    member_id TEXT NOT NULL REFERENCES members (id),
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    stars INTEGER NOT NULL CHECK (stars BETWEEN 1 AND 3),
    PRIMARY KEY (member_id, game, lesson)
  )`,
];
