import { readFile, rename, writeFile } from 'node:fs/promises';
import { z } from 'zod';

const span = z.object({
  /** Which start of the host it belongs to. */
  run: z.int(),
  /** For how long the host had been up when it began, over all its runs. */
  up: z.number(),
  from: z.number(),
  to: z.number(),
  /** The system's date was impossible, so the host counted on from the last one that it knew. */
  guessed: z.boolean(),
});

/** A stretch in which the host was up and the date moved evenly. A start, or a step of the date, begins one. */
export type Span = z.infer<typeof span>;

const MAX_SPANS = 500;

// Beside the database and not in it, since they describe this machine, and a restore must not turn them back.
const fileOf = (dbPath: string) => `${dbPath}.clock`;

/** A file that is missing or damaged is no reason not to start: without it, things are only kept longer. */
export const readSpans = (dbPath: string): Promise<Span[]> =>
  readFile(fileOf(dbPath), 'utf8')
    .then((text) => z.array(span).parse(JSON.parse(text)))
    .catch(() => []);

export async function writeSpans(dbPath: string, spans: readonly Span[]): Promise<void> {
  const draft = `${fileOf(dbPath)}.new`;
  await writeFile(draft, JSON.stringify(spans.slice(-MAX_SPANS)), { mode: 0o600, flush: true });
  await rename(draft, fileOf(dbPath));
}
