import type { GameDefinition } from '../../../engine/turns/contract.js';
import { memberKey } from '../../platform/session/session.js';
import { readText, remove, writeText } from '../../platform/storage/storage.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { playTime } from './play-time.js';
import { decodeSave, encodeSave, type LocalGame } from './save-format.js';

export const saveKey = (game: GameDefinition, shelf = 'save'): string => memberKey(`${shelf}:${game.id}`);

export const writeSave = (local: LocalGame, now: number): void =>
  writeText(saveKey(local.match.game, local.shelf), encodeSave(local, now));

/** A save that will not load is moved aside, not erased, and the player is told. */
export function readSave(game: GameDefinition, shelf?: string): LocalGame | null {
  const text = readText(saveKey(game, shelf));
  if (text === null) return null;
  try {
    return { ...decodeSave(game, text, playTime()), shelf };
  } catch {
    writeText(memberKey(`damaged-save:${game.id}`), text);
    remove(saveKey(game, shelf));
    notify(t('table:damagedSave'));
    return null;
  }
}
