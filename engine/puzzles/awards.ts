import type { AwardLists } from '../core/award.js';
import { awards as angles } from './angles/awards.js';
import { awards as crossmath } from './crossmath/awards.js';
import type { Solved } from './progress.js';

export const puzzleAwards: AwardLists<Solved> = {
  // A line for each game.
  crossmath,
  angles,
};
