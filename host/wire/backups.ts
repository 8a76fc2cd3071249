import { z } from 'zod';
import { count, day, time, type Endpoints } from './fields.js';
import { withToken } from './household.js';

const keep = count.describe('How many daily backups are kept; 0 when the host takes none.');

export const UndoState = z.object({
  undo: z.object({ takenAt: time, version: z.string(), bytes: count }).nullable(),
});
export type UndoState = z.infer<typeof UndoState>;

export const Restored = z.object({ restored: z.boolean(), version: z.string() });
export type Restored = z.infer<typeof Restored>;

export const DailyBackups = z.object({
  keep,
  backups: z.array(z.object({ day, bytes: count })).describe('Newest first.'),
});
export type DailyBackups = z.infer<typeof DailyBackups>;

export const CopyKind = z
  .enum(['daily', 'manual', 'before-restore', 'before-undo', 'before-upgrade', 'damaged', 'original'])
  .describe(
    '`manual` is by the `backup` command, `damaged` is a database that was replaced, and `original` one that was imported.',
  );
export type CopyKind = z.infer<typeof CopyKind>;

export const KeptCopy = z.object({
  id: z.string().describe('Its file’s name.'),
  kind: CopyKind,
  takenAt: time,
  bytes: count,
  games: count
    .nullable()
    .describe('Open matches, finished games, arcade runs and solved puzzles; `null` if it cannot be read.'),
});
export type KeptCopy = z.infer<typeof KeptCopy>;

export const BackupTrouble = z.discriminatedUnion('kind', [
  z
    .object({ kind: z.literal('emptied'), copy: KeptCopy })
    .describe('The host found its database empty, and `copy` holds more than it does.'),
  z.object({ kind: z.literal('failing'), cause: z.string() }),
  z.object({ kind: z.literal('overdue'), lastAt: time }),
]);
export type BackupTrouble = z.infer<typeof BackupTrouble>;

export const KeptCopies = z.object({
  keep,
  copies: z.array(KeptCopy).describe('The last taken first, whatever their dates say.'),
  games: count.describe('What the database holds now.'),
  trouble: BackupTrouble.nullable(),
});
export type KeptCopies = z.infer<typeof KeptCopies>;

export const backupEndpoints = {
  'GET /admin/backup': {},
  'GET /admin/backups': { answer: DailyBackups },
  'GET /admin/backups/:day': {},
  'GET /admin/copies': { answer: KeptCopies },
  'GET /admin/copies/:id': {},
  'POST /admin/restore': { answer: Restored },
  'POST /admin/restore/copies/:id': { answer: Restored },
  'GET /admin/restore/undo': { answer: UndoState },
  'POST /admin/restore/undo': { answer: z.object({ undone: z.boolean(), version: z.string() }) },
  'POST /api/household/copies': { body: withToken, answer: z.object({ copies: z.array(KeptCopy) }) },
  'POST /api/household/recover': {
    body: withToken.extend({ copy: z.string().max(300) }),
    answer: z.object({ path: z.string().describe('The page at which this device goes on.') }),
  },
} satisfies Endpoints;
