import type { Services } from '../services/services.js';
import { contentsOf, isEmpty } from './contents.js';
import { fullestOf, listCopies, type Copy } from './copies.js';

const MAX_OFFERED = 5;

/** While the database is empty, the copies that are not: the last few, and the fullest. */
export async function copiesOnOffer({ config, db }: Services): Promise<Copy[]> {
  if (!isEmpty(await contentsOf(db.read))) return [];
  const copies = (await listCopies(config)).filter(
    ({ kind, contents }) => kind !== 'damaged' && contents && !isEmpty(contents),
  );
  const fullest = fullestOf(copies);
  return copies.filter((copy, place) => place < MAX_OFFERED || copy === fullest);
}

/** Notices at the start that the database has been lost. Gives lines for whoever started the host. */
export async function offerCopies(services: Services): Promise<string[]> {
  const { config, events } = services;
  const copies = await copiesOnOffer(services);
  if (copies.length === 0) return [];
  await events.note({ event: 'backup.offered', origin: {}, detail: 'The database was empty at the start.' });
  return [
    '',
    `The database ${config.dbPath} was missing or empty, but there are backups:`,
    ...copies.map(
      ({ path, takenAt, contents }) => `  ${path} (${takenAt.slice(0, 10)}, games: ${contents?.games})`,
    ),
    config.auth.mode === 'household'
      ? 'To bring one back with its members and devices, open the link below and choose it.'
      : 'To bring one back, stop the host and run the command "restore" with its path.',
  ];
}

/** For a family that has gone on with the empty database: the copy that still holds more. A restore ends the offer. */
export async function currentOffer(
  { db }: Services,
  copies: Copy[],
  games: number,
): Promise<Copy | undefined> {
  const fullest = fullestOf(copies);
  if (!fullest?.contents || fullest.contents.games <= games) return undefined;
  return (await db.read('events').where({ event: 'backup.offered' }).first<unknown>('id'))
    ? fullest
    : undefined;
}
