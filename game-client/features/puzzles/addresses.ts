import type { PuzzleGame, PuzzleLevel } from '../../../engine/puzzles/contract.js';
import { at } from '../../../engine/core/lists.js';
import { dailyPlace, isDate } from '../../../engine/puzzles/daily.js';
import { findSolve, nextUnsolved, type Progress } from '../../../engine/puzzles/progress.js';
import { DAILY, findPlace, levelSet, placeIn, type PuzzlePlace } from '../../../engine/puzzles/sets.js';
import { memberKey } from '../../platform/session/session.js';
import { keysUnder, readJson, readText, writeText } from '../../platform/storage/storage.js';
import { today } from './daily.js';
import type { SavedWork } from './saved-work.js';

/** Which puzzle is meant. A daily comes with its day, since the pool comes round again. */
export interface PuzzleAddress {
  readonly place: PuzzlePlace;
  readonly date?: string;
}

const workPrefix = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:work:`);
const lastKey = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:last`);

/** `easy-3`, or a daily's date: what the address and the device's storage call it. */
export const nameOf = ({ place, date }: PuzzleAddress): string => date ?? place.id;

export const workKey = (game: PuzzleGame, address: PuzzleAddress): string =>
  workPrefix(game) + nameOf(address);

export const dailyAddress = (game: PuzzleGame, date = today.peek()): PuzzleAddress => ({
  place: dailyPlace(game, date),
  date,
});

const savedAt = (game: PuzzleGame, address: PuzzleAddress) =>
  readJson(workKey(game, address)) as Partial<SavedWork> | null;

/** Something has been written there, and the puzzle is not finished. */
function isUnderWay(game: PuzzleGame, address: PuzzleAddress): boolean {
  const saved = savedAt(game, address);
  return saved?.done === false && (Boolean(saved.history?.length) || Boolean(saved.answered));
}

/** The newest daily of an earlier day that was left unfinished. */
export const leftOverDaily = (game: PuzzleGame): PuzzleAddress | undefined =>
  keysUnder(workPrefix(game))
    .map((key) => key.slice(workPrefix(game).length))
    .filter((name) => isDate(name) && name < today.peek())
    .sort()
    .reverse()
    .map((date) => dailyAddress(game, date))
    .find((address) => isUnderWay(game, address));

/** A level opens on its first unsolved puzzle. */
export function enterLevel(progress: Progress, level: PuzzleLevel): PuzzleAddress {
  const set = levelSet(level);
  return { place: nextUnsolved(progress, set) ?? placeIn(set, 1) };
}

/** Another day's daily opens only for someone who began it on its day. */
function spotNamed(game: PuzzleGame, name: string): PuzzleAddress | undefined {
  if (name === DAILY) return dailyAddress(game);
  if (isDate(name))
    return savedAt(game, dailyAddress(game, name)) ? dailyAddress(game, name) : dailyAddress(game);
  const place = findPlace(game, name);
  return place && place.set.id !== DAILY ? { place } : undefined;
}

/** Where the member left off among the levels, or the next unsolved puzzle if that one is behind them. */
export function resumeLevels(game: PuzzleGame, progress: Progress): PuzzleAddress {
  const last = spotNamed(game, readText(lastKey(game)) ?? '');
  if (!last) return enterLevel(progress, at(game.levels, 0));
  const { id, set, number } = last.place;
  if (!findSolve(progress, id) || isUnderWay(game, last)) return last;
  return { place: nextUnsolved(progress, set, number) ?? last.place };
}

export const openingAddress = (game: PuzzleGame, progress: Progress): PuzzleAddress =>
  spotNamed(game, new URLSearchParams(location.search).get('puzzle') ?? '') ?? resumeLevels(game, progress);

/** In the address, for a reload, and on the device, for the next visit. */
export function rememberAddress(game: PuzzleGame, address: PuzzleAddress): void {
  history.replaceState(history.state, '', `?puzzle=${nameOf(address)}`);
  if (!address.date) writeText(lastKey(game), nameOf(address));
}
