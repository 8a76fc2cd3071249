import { LONGEST_TRAIL } from '../../../engine/shelf/limits.js';
import { stepTo } from '../../../engine/shelf/trail.js';
import { spentOnTurn } from '../../../engine/turns/clock.js';
import { turnOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { peopleAt, type Ply } from '../../../engine/turns/match.js';
import type { RecordRequest } from '../../../host/wire/index.js';
import { memberKey } from '../../platform/session/session.js';
import { isUnsaved, readText, remove, writeText } from '../../platform/storage/storage.js';
import { deviceSaves, saveKey } from '../../platform/sync/device-saves.js';
import type { DeviceSave } from '../../platform/sync/device-saves.js';
import { discardSave, SaveFile } from '../../platform/sync/save-file.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { playTime } from './play-time.js';
import { decodeSave, encodeSave, recordOf, type LocalGame } from './save-format.js';

/** A game on this device, with the page's hold on its save. */
export interface SavedGame extends LocalGame {
  readonly file: SaveFile;
}

const DAY_MS = 86_400_000;

const moveAt = (plies: readonly Ply[], count: number) => [count, plies[count - 1]?.move];

/** A hint and a takeback are steps too, so that no other copy of the game escapes them. */
function positionOf({ match: { plies, takebacks, ending }, hinted }: LocalGame): unknown[] {
  const marks = [takebacks || null, hinted ? 'hinted' : null, ending?.reason].filter(Boolean);
  return [...moveAt(plies, plies.length), ...marks];
}

export function writeSave(saved: SavedGame, now: number): void {
  const { file, match, computer, challenge, hinted } = saved;
  const closed = turnOf(match.state) === null;
  const isBegun = closed || hinted || match.plies.some(({ event }) => peopleAt(match).includes(event.by));
  const skill = computer && { level: computer.level, strength: computer.strength, byHand: computer.byHand };
  file.write({
    position: positionOf(saved),
    text: encodeSave(saved, now),
    facts: { moves: match.plies.length, computer: skill ?? undefined, challenge },
    spent: Math.round(spentOnTurn(match, now)),
    closed,
    // Setting a board up, or looking at the day's challenge, is not yet playing.
    untouched: !isBegun && match.takebacks === 0,
  });
  if (!closed) return;
  // Only the latest result is shown again.
  for (const save of savesOf(match.game, challenge !== undefined))
    if (save.closed && save.id !== file.known.id) discardSave(save);
}

/** Gives a game a save of its own, with a step for each move that it has already. */
export function addSave(local: LocalGame, now: number): SavedGame {
  const { plies, game } = local.match;
  const trail = plies.reduce((before, _, count) => stepTo(before, moveAt(plies, count)), '');
  const saved = { ...local, file: SaveFile.blank(local.key, game.id, trail) };
  if (!local.challenge) for (const save of savesOf(game, false)) if (save.untouched) discardSave(save);
  writeSave(saved, now);
  return saved;
}

/** With its trail, the host can tell whether another copy of the game was played too. */
export function resultOf(saved: SavedGame, now: number): RecordRequest {
  const trail = stepTo(saved.file.known.trail, positionOf(saved));
  const record = recordOf({ ...saved, key: saved.file.known.id, forked: saved.file.stored?.forked }, now);
  return trail.length > LONGEST_TRAIL ? record : { ...record, trail };
}

/** A save that will not load is moved aside, not erased, and the player is told. */
export function setAside(key: string, name: string): null {
  writeText(memberKey(`damaged-save:${name}`), readText(key) ?? '');
  remove(key);
  notify(t('table:damagedSave'));
  return null;
}

export function readSave(game: GameDefinition, save: DeviceSave): SavedGame | null {
  const { id, text, forked, facts } = save;
  if (text === null) return null;
  try {
    const local = decodeSave(game, text, playTime());
    return { ...local, key: id, forked, challenge: facts.challenge, file: new SaveFile(save) };
  } catch {
    return setAside(saveKey(id), id);
  }
}

/** Version 1.0.0 kept one ordinary save of each game, and one of its challenge. */
export function moveGameIn(game: GameDefinition): void {
  for (const place of ['challenge', 'save']) {
    const key = memberKey(`${place}:${game.id}`);
    const text = readText(key);
    if (text === null) continue;
    try {
      const now = playTime();
      const local = decodeSave(game, text, now);
      const day = place === 'challenge' ? new Date(Number(local.match.seed) * DAY_MS) : undefined;
      const { file } = addSave({ ...local, challenge: day?.toISOString().slice(0, 10) }, now);
      if (!isUnsaved(saveKey(file.known.id))) remove(key);
    } catch {
      setAside(key, game.id);
    }
  }
}

/** A game's ordinary saves or its challenges, the last played first. The latest finished one is among them. */
export const savesOf = (game: GameDefinition, ofChallenges: boolean): DeviceSave[] =>
  deviceSaves().filter(
    (save) => save.game === game.id && save.text !== null && ofChallenges === Boolean(save.facts.challenge),
  );

/** The first of them that loads. */
export const readFirst = (game: GameDefinition, saves: readonly DeviceSave[]): SavedGame | null =>
  saves.reduce<SavedGame | null>((found, save) => found ?? readSave(game, save), null);
