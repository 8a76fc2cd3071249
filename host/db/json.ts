export const jsonOrNull = (value: unknown): string | null =>
  value === null || value === undefined ? null : JSON.stringify(value);

/** Reads a JSON column, trusting it to hold what the host wrote there. */
export const fromJson = <T>(column: string | null): T => JSON.parse(column ?? 'null') as T;

/** Many rows as one bound value, so that a statement's text is the same for any number of them. */
export const jsonRows = <Row>(names: readonly (keyof Row & string)[]) => ({
  columns: names.join(', '),
  select: `SELECT ${names.map((name, index) => `value ->> ${index} AS ${name}`).join(', ')} FROM json_each(?)`,
  bind: (rows: readonly Row[]): string => JSON.stringify(rows.map((row) => names.map((name) => row[name]))),
});
