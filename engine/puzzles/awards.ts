import type { AwardLists } from '../core/award.js';
import { awards as angles } from './angles/awards.js';
import { awards as crossmath } from './crossmath/awards.js';
import type { Solved } from './progress.js';
import { tacticsAwards } from './tactics/awards.js';

export const puzzleAwards: AwardLists<Solved> = {
  // A line for each game.
  crossmath,
  angles,
  'chess-tactics': tacticsAwards('cht'),
  'russian-tactics': tacticsAwards('rut'),
  'english-tactics': tacticsAwards('ent'),
  'spanish-tactics': tacticsAwards('est'),
};
