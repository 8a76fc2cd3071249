import type { AwardLists } from '../core/award.js';
import { awards as angles } from './angles/awards.js';
import { awards as crossmath } from './crossmath/awards.js';
import type { Progress } from './progress.js';

export const puzzleAwards: AwardLists<Progress> = {
  // A line for each game.
  crossmath,
  angles,
};
