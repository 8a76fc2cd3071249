import { range } from '../../../engine/core/lists.js';
import { pick, type Random } from '../../../engine/core/random.js';
import type { PuzzleLevel } from '../../../engine/puzzles/contract.js';
import type { Progress } from '../../../engine/puzzles/progress.js';
import { levelSet, placeIn, type PuzzlePlace } from '../../../engine/puzzles/sets.js';

/** People enjoy solving more often than not, so a puzzle suits them a little below their rating. */
const BELOW_RATING = 100;

export const placesOf = (level: PuzzleLevel): PuzzlePlace[] =>
  range(level.count).map((index) => placeIn(levelSet(level), index + 1));

export function unsolvedAmong({ solves }: Progress, places: readonly PuzzlePlace[]): PuzzlePlace[] {
  const solved = new Set(solves.map(({ id }) => id));
  return places.filter(({ id }) => !solved.has(id));
}

/** Any of those in the level that is nearest to the rating. There must be one. */
export function suitedAmong(places: readonly PuzzlePlace[], rating: number, random: Random): PuzzlePlace {
  const distanceTo = ({ set }: PuzzlePlace) => Math.abs(set.level.rating - (rating - BELOW_RATING));
  const least = Math.min(...places.map(distanceTo));
  return pick(
    random,
    places.filter((place) => distanceTo(place) === least),
  );
}
