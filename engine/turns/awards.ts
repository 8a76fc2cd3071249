import type { AwardLists } from '../core/award.js';
import { awards as checkers } from './checkers/awards.js';
import { awards as chess } from './chess/awards.js';
import { awards as dominoes } from './dominoes/awards.js';
import { awards as dots } from './dots/awards.js';
import { awards as gomoku } from './gomoku/awards.js';
import { awards as starbattle } from './starbattle/awards.js';
import type { Victory } from './victory.js';

export const turnAwards: AwardLists<Victory> = {
  // A line for each game.
  dots,
  starbattle,
  dominoes,
  checkers,
  chess,
  gomoku,
};
