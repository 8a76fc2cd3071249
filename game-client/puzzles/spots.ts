import type { PuzzleGame, PuzzleLevel } from '../../engine/puzzles/contract.js';
import { at } from '../../engine/core/lists.js';
import { dailyPlace, isDate } from '../../engine/puzzles/daily.js';
import { findSolve, nextUnsolved, type Progress } from '../../engine/puzzles/progress.js';
import { DAILY, findPlace, levelSet, placeIn, type PuzzlePlace } from '../../engine/puzzles/sets.js';
import { memberKey } from '../app/session.js';
import { keysUnder, readJson, readText, writeText } from '../storage/storage.js';
import { today } from './daily.js';
import type { SavedWork } from './saved-work.js';

/** A puzzle to sit at. A daily comes with its day, since the pool comes round again. */
export interface Spot {
  readonly place: PuzzlePlace;
  readonly date?: string;
}

const workPrefix = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:work:`);
const lastKey = (game: PuzzleGame): string => memberKey(`puzzles:${game.id}:last`);

/** `easy-3`, or a daily's date: what the address and the device's storage call it. */
export const nameOf = ({ place, date }: Spot): string => date ?? place.id;

export const workKey = (game: PuzzleGame, spot: Spot): string => workPrefix(game) + nameOf(spot);

export const dailySpot = (game: PuzzleGame, date = today.peek()): Spot => ({
  place: dailyPlace(game, date),
  date,
});

const savedAt = (game: PuzzleGame, spot: Spot) => readJson(workKey(game, spot)) as Partial<SavedWork> | null;

/** Something has been written there, and the puzzle is not finished. */
function isUnderWay(game: PuzzleGame, spot: Spot): boolean {
  const saved = savedAt(game, spot);
  return saved?.done === false && (Boolean(saved.history?.length) || Boolean(saved.answered));
}

/** The newest daily of an earlier day that was left unfinished. */
export const leftOverDaily = (game: PuzzleGame): Spot | undefined =>
  keysUnder(workPrefix(game))
    .map((key) => key.slice(workPrefix(game).length))
    .filter((name) => isDate(name) && name < today.peek())
    .sort()
    .reverse()
    .map((date) => dailySpot(game, date))
    .find((spot) => isUnderWay(game, spot));

/** A level opens on its first unsolved puzzle. */
export function enterLevel(progress: Progress, level: PuzzleLevel): Spot {
  const set = levelSet(level);
  return { place: nextUnsolved(progress, set) ?? placeIn(set, 1) };
}

/** Another day's daily opens only for someone who began it on its day. */
function spotNamed(game: PuzzleGame, name: string): Spot | undefined {
  if (name === DAILY) return dailySpot(game);
  if (isDate(name)) return savedAt(game, dailySpot(game, name)) ? dailySpot(game, name) : dailySpot(game);
  const place = findPlace(game, name);
  return place && place.set.id !== DAILY ? { place } : undefined;
}

/** Where the member left off among the levels, or the next unsolved puzzle if that one is behind them. */
export function resumeLevels(game: PuzzleGame, progress: Progress): Spot {
  const last = spotNamed(game, readText(lastKey(game)) ?? '');
  if (!last) return enterLevel(progress, at(game.levels, 0));
  const { id, set, number } = last.place;
  if (!findSolve(progress, id) || isUnderWay(game, last)) return last;
  return { place: nextUnsolved(progress, set, number) ?? last.place };
}

export const openingSpot = (game: PuzzleGame, progress: Progress): Spot =>
  spotNamed(game, new URLSearchParams(location.search).get('puzzle') ?? '') ?? resumeLevels(game, progress);

/** In the address, for a reload, and on the device, for the next visit. */
export function rememberSpot(game: PuzzleGame, spot: Spot): void {
  history.replaceState(history.state, '', `?puzzle=${nameOf(spot)}`);
  if (!spot.date) writeText(lastKey(game), nameOf(spot));
}
