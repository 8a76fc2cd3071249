import { scoreAward } from '../score-award.js';

export const awards = [
  scoreAward('sp-orbit', 'bronze', 25),
  scoreAward('sp-rush', 'silver', 100, 'B'),
  scoreAward('sp-ace', 'gold', 500),
];
