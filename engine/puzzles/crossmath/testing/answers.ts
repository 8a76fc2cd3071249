import { at } from '../../../core/lists.js';
import { shippedPuzzle } from '../../testing/shipped.js';
import { findSolutions } from '../count.js';
import { crossmath, type Tiles } from '../rules.js';

/** The finished work of a shipped puzzle. */
export const solvedTiles = (id: string): Tiles => ({
  cells: at(findSolutions(shippedPuzzle(crossmath, id), 1), 0),
  hinted: [],
});
