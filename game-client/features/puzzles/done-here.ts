import { memberKey } from '../../platform/session/session.js';
import { readText, writeText } from '../../platform/storage/storage.js';
import { unsent } from '../../platform/sync/outbox.js';
import { today } from './daily.js';

const keyOf = (game: string) => memberKey(`daily-done:${game}`);

export function markDoneHere(game: string, date: string): void {
  if (date === today.value) writeText(keyOf(game), date);
}

/** Today's puzzle or challenge was done on this device, and the host has not yet had its say. */
export const isDoneHere = (game: string, hostHasAnswered: boolean): boolean =>
  readText(keyOf(game)) === today.value &&
  (!hostHasAnswered || unsent().some((entry) => entry.game === game && !entry.kind));
