export const statements = [
  // One row, which a restore leaves alone. The undo is named here so that it comes and goes with the commit.
  `CREATE TABLE restore_state (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    highest_version INTEGER NOT NULL,
    undo_file TEXT,
    undo_taken_at TEXT,
    undo_version TEXT
  )`,
  `INSERT INTO restore_state (id, highest_version) VALUES (1, 0)`,

  // Imported rows that have no place in our tables, as JSON. `problem` is null for those we have no use for.
  `CREATE TABLE import_leftovers (
    id INTEGER PRIMARY KEY,
    source_table TEXT NOT NULL,
    source_row TEXT NOT NULL,
    problem TEXT
  )`,
];
