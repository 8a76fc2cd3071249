import type { AwardLists } from '../core/award.js';
import { awards as sputnik } from './sputnik/awards.js';
import { awards as torpedo } from './torpedo/awards.js';
import type { ScoredRun } from './score-award.js';

export const arcadeAwards: AwardLists<ScoredRun> = {
  // A line for each game.
  sputnik,
  torpedo,
};
