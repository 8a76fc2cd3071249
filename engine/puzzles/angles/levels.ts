import type { PuzzleLevel } from '../contract.js';
import type { Rule } from './inference.js';
import { chapterOf, CHAPTERS, type Chapter } from './theorems.js';

export interface AnglesLevel extends PuzzleLevel {
  readonly id: Chapter | 'mixed';
  /** The least and the most steps of a shortest proof. */
  readonly steps: readonly [number, number];
}

export const LEVELS: readonly AnglesLevel[] = [
  { id: 'lines', steps: [1, 2], count: 60, rating: 800, parSeconds: 90 },
  { id: 'triangles', steps: [2, 3], count: 60, rating: 1000, parSeconds: 120 },
  { id: 'polygons', steps: [2, 4], count: 60, rating: 1200, parSeconds: 180 },
  { id: 'circles', steps: [2, 4], count: 60, rating: 1400, parSeconds: 240 },
  { id: 'mixed', steps: [4, 6], count: 40, rating: 1700, parSeconds: 480 },
];

export function levelNamed(id: unknown): AnglesLevel {
  const level = LEVELS.find((each) => each.id === id);
  if (!level) throw new RangeError(`Angle Chase has no level ${String(id)}.`);
  return level;
}

/** The chapters that a player of this level has met. */
const chaptersUpTo = (level: AnglesLevel['id']): readonly Chapter[] =>
  level === 'mixed' ? CHAPTERS : CHAPTERS.slice(0, CHAPTERS.indexOf(level) + 1);

export const isTaught = (level: AnglesLevel['id'], { theorem, extra }: Rule): boolean =>
  !extra && chaptersUpTo(level).includes(chapterOf(theorem));
