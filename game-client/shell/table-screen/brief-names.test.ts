import { expect, test } from '@jest/globals';
import { briefNames } from './brief-names.js';

test('a long name goes by its first word, while that still tells its owner apart', () => {
  const long = 'Александра Константиновна';
  expect(briefNames([long, 'Uncle Sasha'])).toEqual(['Александра', 'Uncle Sasha']);
  expect(briefNames([long, 'Александра'])).toEqual([long, 'Александра']);
});
