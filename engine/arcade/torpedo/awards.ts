import { scoreAward } from '../score-award.js';
import { BONUS_SCORE } from './sea.js';

export const awards = [
  scoreAward('tp-aim', 'bronze', 500),
  scoreAward('tp-bonus', 'silver', BONUS_SCORE),
  scoreAward('tp-ace', 'gold', 4000),
];
