import type { GameDefinition } from '../../engine/turns/contract.js';
import { memberKey } from '../app/session.js';
import { readText, remove, writeText } from '../storage/storage.js';
import { notify } from '../ui/notify.js';
import { t } from '../words/words.js';
import { decodeSave, encodeSave, type LocalGame } from './save-format.js';

export const saveKey = (game: GameDefinition): string => memberKey(`save:${game.id}`);

export const writeSave = (local: LocalGame, now: number): void =>
  writeText(saveKey(local.match.game), encodeSave(local, now));

/** A save that will not load is moved aside, not erased, and the player is told. */
export function readSave(game: GameDefinition): LocalGame | null {
  const text = readText(saveKey(game));
  if (text === null) return null;
  try {
    return decodeSave(game, text, Date.now());
  } catch {
    writeText(memberKey(`damaged-save:${game.id}`), text);
    remove(saveKey(game));
    notify(t('table:damagedSave'));
    return null;
  }
}
