import { at } from '../../../engine/core/lists.js';
import type { PuzzleGame, PuzzleLevel } from '../../../engine/puzzles/contract.js';
import { isDate } from '../../../engine/puzzles/daily.js';
import { dailyPlace, isInCalendar, poolsOf } from '../../../engine/puzzles/pools.js';
import { findSolve, nextUnsolved, type Progress } from '../../../engine/puzzles/progress.js';
import {
  findPlace,
  isPool,
  levelSet,
  placeIn,
  poolOf,
  type Pool,
  type PuzzlePlace,
} from '../../../engine/puzzles/sets.js';
import { memberKey } from '../../platform/session/session.js';
import { keysUnder, readJson, readText, writeText } from '../../platform/storage/storage.js';
import type { DeviceSave } from '../../platform/sync/device-saves.js';
import { namedSaveId } from '../../shell/shelf/save-address.js';
import { dailyName, readDailyName } from './daily-names.js';
import { today } from './daily.js';
import type { SavedWork } from './saved-work.js';
import { workKey, workUnderWay } from './work-store.js';

/** Which puzzle is meant. A daily comes with its day, since the pool comes round again. */
export interface PuzzleAddress {
  readonly place: PuzzlePlace;
  readonly date?: string;
  /** Which copy of the work, if there are several. */
  readonly save?: string;
  /** The theme or the level that Next keeps to, in a game where it otherwise follows the rating. */
  readonly series?: string | undefined;
}

const lastKey = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:last`);
const seenKey = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:seen`);

/** `easy-3`, or a daily's name: what the address and the device's storage call it. */
export const nameOf = ({ place, date }: PuzzleAddress): string =>
  date ? dailyName(poolOf(place), date) : place.id;

export const isPast = ({ date }: PuzzleAddress): boolean => date !== undefined && date < today.peek();

export const dailyAddress = (game: PuzzleGame, pool: Pool, date = today.peek()): PuzzleAddress => ({
  place: dailyPlace(game, date, pool),
  date,
});

const savedAt = (game: PuzzleGame, address: PuzzleAddress) =>
  readJson(workKey(game.id, nameOf(address))) as Partial<SavedWork> | null;

/** Something has been written there, and the puzzle is not finished. */
const isUnderWay = (game: PuzzleGame, address: PuzzleAddress): boolean =>
  workUnderWay(game.id, nameOf(address)).length > 0 || Boolean(savedAt(game, address)?.answered);

/** The newest daily of an earlier day that was left unfinished. */
export const leftOverDaily = (game: PuzzleGame, pool: Pool): PuzzleAddress | undefined =>
  keysUnder(workKey(game.id))
    .map((key) => key.slice(workKey(game.id).length))
    .concat(workUnderWay(game.id).flatMap(({ facts }) => facts.puzzle ?? []))
    .flatMap((name) => readDailyName(name) ?? [])
    .filter((named) => named.pool === pool && isDate(named.date) && named.date < today.peek())
    .map(({ date }) => date)
    .sort()
    .reverse()
    .map((date) => dailyAddress(game, pool, date))
    .find((address) => isUnderWay(game, address));

/** A level opens on its first unsolved puzzle. */
export function enterLevel(progress: Progress, level: PuzzleLevel): PuzzleAddress {
  const set = levelSet(level);
  return { place: nextUnsolved(progress, set) ?? placeIn(set, 1) };
}

/** A day that the calendar lacks opens only for someone who has begun it. Anyone else gets today's. */
function spotNamed(game: PuzzleGame, name: string): PuzzleAddress | undefined {
  const named = isPool(name) ? { pool: name, date: today.peek() } : readDailyName(name);
  if (named && isDate(named.date) && poolsOf(game).includes(named.pool)) {
    const address = dailyAddress(game, named.pool, named.date);
    const isOpen =
      isInCalendar(named.date, today.peek()) || savedAt(game, address) || isUnderWay(game, address);
    return isOpen ? address : dailyAddress(game, named.pool);
  }
  const place = findPlace(game, name);
  return place && !isPool(place.set.id) ? { place } : undefined;
}

/** The last puzzle of the levels that this device opened. */
export const lastOpened = (game: PuzzleGame): PuzzleAddress | undefined =>
  spotNamed(game, readText(lastKey(game)) ?? '');

/** Where the member left off among the levels, or the next unsolved puzzle if that one is behind them. */
export function resumeLevels(game: PuzzleGame, progress: Progress): PuzzleAddress {
  const last = lastOpened(game);
  if (!last) return enterLevel(progress, at(game.levels, 0));
  const { id, set, number } = last.place;
  if (!findSolve(progress, id) || isUnderWay(game, last)) return last;
  return { place: nextUnsolved(progress, set, number) ?? last.place };
}

export function addressOfSave(game: PuzzleGame, save: DeviceSave | undefined): PuzzleAddress | undefined {
  const address = save && spotNamed(game, save.facts.puzzle ?? '');
  return address && { ...address, save: save.id };
}

/** Work that was played on since this device last opened a puzzle of the game. */
function playedSince(game: PuzzleGame): DeviceSave | undefined {
  const [latest] = workUnderWay(game.id);
  return latest && latest.playedAt > (readText(seenKey(game)) ?? '') ? latest : undefined;
}

/** The puzzle that the page's address names, or else one that another device has played on. */
export function openingAddress(game: PuzzleGame): PuzzleAddress | undefined {
  const query = new URLSearchParams(location.search);
  const named = spotNamed(game, query.get('puzzle') ?? '');
  if (!named) return addressOfSave(game, playedSince(game));
  return { ...named, save: namedSaveId() ?? undefined, series: query.get('series') ?? undefined };
}

/** In the address, for a reload, and on the device, for the next visit. */
export function rememberAddress(game: PuzzleGame, address: PuzzleAddress): void {
  const copy = address.save ? `&save=${encodeURIComponent(address.save)}` : '';
  const series = address.series ? `&series=${encodeURIComponent(address.series)}` : '';
  history.replaceState(history.state, '', `?puzzle=${nameOf(address)}${copy}${series}`);
  writeText(seenKey(game), workUnderWay(game.id)[0]?.playedAt ?? '');
  if (!address.date) writeText(lastKey(game), nameOf(address));
}
