import type { Knex } from 'knex';

const namesOf = async (db: Knex, sql: string, ...bindings: string[]): Promise<string[]> =>
  (await db.raw<{ name: string }[]>(sql, bindings)).map(({ name }) => name);

/** Without SQLite's own. */
export const tablesOf = (db: Knex): Promise<string[]> =>
  namesOf(db, `SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`);

export const columnsOf = (db: Knex, table: string): Promise<string[]> =>
  namesOf(db, `SELECT name FROM pragma_table_xinfo(?, 'main')`, table);

/** Each table with its columns. */
export type Shape = ReadonlyMap<string, readonly string[]>;

export async function shapeOf(db: Knex): Promise<Shape> {
  const shape = new Map<string, string[]>();
  for (const table of await tablesOf(db)) shape.set(table, await columnsOf(db, table));
  return shape;
}

/** What `shape` has that `other` lacks, as `table` or `table.column`. */
export const beyond = (shape: Shape, other: Shape): string[] =>
  [...shape].flatMap(([table, columns]) => {
    const known = other.get(table);
    return known
      ? columns.filter((column) => !known.includes(column)).map((column) => `${table}.${column}`)
      : [table];
  });

/** The tables in an order in which each comes after those that it refers to. */
export async function parentsFirst(db: Knex, tables: readonly string[]): Promise<string[]> {
  const ordered: string[] = [];
  const seen = new Set<string>();
  const visit = async (table: string): Promise<void> => {
    if (seen.has(table) || !tables.includes(table)) return;
    seen.add(table);
    const parents = await namesOf(
      db,
      `SELECT "table" AS name FROM pragma_foreign_key_list(?, 'main')`,
      table,
    );
    for (const parent of parents) await visit(parent);
    ordered.push(table);
  };
  for (const table of tables) await visit(table);
  return ordered;
}
