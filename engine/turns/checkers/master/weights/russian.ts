import { CROWNED, MEN, TERM_COUNT } from '../terms.js';
import { weights as english } from './english.js';

// Not fitted yet: the English weights with a dearer king.
export const weights = english.map((weight, term) =>
  term >= CROWNED && term < 2 * CROWNED - MEN && term < TERM_COUNT ? weight + 200 : weight,
);
