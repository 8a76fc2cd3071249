import type { SceneManifest, TacticsManifest } from '../../../scenes/manifest.js';
import { games } from '../../../scenes/registry.js';
import { memberKey } from '../../platform/session/session.js';
import { readChoices, readText, writeText } from '../../platform/storage/storage.js';

export const isTactics = (entry: SceneManifest | undefined): entry is TacticsManifest =>
  entry !== undefined && 'board' in entry;

/** The tactics on a turn game's board: one for each of its rule sets, or none. */
export const tacticsOn = (board: string): TacticsManifest[] =>
  games.filter(isTactics).filter((entry) => entry.board === board);

const lastKey = (board = '') => memberKey(`tactics:last:${board}`);

export function rememberTactics({ id, board }: TacticsManifest): void {
  for (const key of [lastKey(), lastKey(board)]) writeText(key, id);
}

/** Of the rule set that the member last solved in on this device, or else last played by. */
export function usualTactics(board: string): TacticsManifest | undefined {
  const all = tacticsOn(board);
  const { rules } = readChoices(memberKey(`form:${board}`));
  return (
    all.find(({ id }) => id === readText(lastKey(board))) ??
    all.find((entry) => entry.rules === rules) ??
    all[0]
  );
}

/** The id of the tactics that the member opened last, in any game, or else of the first. */
export const latestTactics = (): string | undefined => readText(lastKey()) ?? games.find(isTactics)?.id;

/** Every game, with the tactics of several rule sets as one. */
export const offeredGames = (): SceneManifest[] =>
  games.filter((entry) => !isTactics(entry) || entry === usualTactics(entry.board));
