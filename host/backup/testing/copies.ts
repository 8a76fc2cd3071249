import type { Client } from '../../testing/client.js';
import type { KeptCopies, Restored } from '../../wire/index.js';

export const ADMIN = { id: 'system:backup', role: 'admin' } as const;

export const download = async (admin: Client, path = '/admin/backup'): Promise<Blob> =>
  (await admin.fetch('GET', path)).blob();

export const upload = (admin: Client, file: Blob) =>
  admin.post<Restored>('/admin/restore', file, { 'Content-Type': 'application/vnd.sqlite3' });

export const kept = async (admin: Client): Promise<KeptCopies> =>
  (await admin.get<KeptCopies>('/admin/copies')).body;

/** How many games each copy of a kind holds, the last taken first. */
export const gamesIn = async (admin: Client, kind: string) =>
  (await kept(admin)).copies.filter((copy) => copy.kind === kind).map(({ games }) => games);
