export const jsonOrNull = (value: unknown): string | null =>
  value === null || value === undefined ? null : JSON.stringify(value);

/** Reads a JSON column, trusting it to hold what the host wrote there. */
export const fromJson = <T>(column: string | null): T => JSON.parse(column ?? 'null') as T;
