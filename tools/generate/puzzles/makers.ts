import { anglesMaker } from '../../../engine/puzzles/angles/maker.js';
import { crossmathMaker } from '../../../engine/puzzles/crossmath/maker.js';
import type { PuzzleMaker } from '../../../engine/puzzles/maker.js';

export const makers: readonly PuzzleMaker[] = [
  // One for each game in the puzzle registry.
  crossmathMaker,
  anglesMaker,
];
