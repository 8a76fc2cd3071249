import { expect, test } from '@jest/globals';
import { RuleError } from '../../../engine/core/rule-error.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { parseOrigin } from './origin.js';

test('a kept name that is not text is refused by name, so that the analysis can be set aside', () => {
  const read = (names: unknown) => parseOrigin(chess, { options: {}, seat: 0, names }).names;
  expect(read(['Vera', 'Ilya'])).toEqual(['Vera', 'Ilya']);
  expect(() => read(['Vera', { toString: 1, valueOf: 1 }])).toThrow(RuleError);
});
