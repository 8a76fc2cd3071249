import type { Pool } from '../../../engine/puzzles/sets.js';
import { memberKey } from '../../platform/session/session.js';
import { readText, writeText } from '../../platform/storage/storage.js';
import { unsent } from '../../platform/sync/outbox.js';
import { today } from './daily.js';

const keyOf = (game: string, pool: Pool = 'daily') => memberKey(`${pool}-done:${game}`);

export function markDoneHere(game: string, date: string, pool?: Pool): void {
  if (date === today.value) writeText(keyOf(game, pool), date);
}

/** Today's puzzle or challenge was done on this device, and the host has not yet had its say. */
export const isDoneHere = (game: string, hostHasAnswered: boolean, pool?: Pool): boolean =>
  readText(keyOf(game, pool)) === today.value &&
  (!hostHasAnswered || unsent().some((entry) => entry.game === game && !entry.kind));
