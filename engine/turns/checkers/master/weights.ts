import type { RuleSetId } from '../rule-sets.js';
import { weights as english } from './weights/english.js';
import { weights as russian } from './weights/russian.js';
import { weights as spanish } from './weights/spanish.js';

/** In the order of `terms.ts`. `npm run tune -- checkers` writes the files. */
export const WEIGHTS: Readonly<Record<RuleSetId, Int16Array>> = {
  russian,
  english,
  spanish,
};
