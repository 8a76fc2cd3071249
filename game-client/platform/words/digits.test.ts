import { expect, test } from '@jest/globals';
import { digitsIn } from './digits.js';

test.each(['0123456789', '۰۱۲۳۴ ۵۶۷۸۹', '٠١٢٣٤-٥٦٧٨٩'])('%s is read as Latin digits', (typed) => {
  expect(digitsIn(typed)).toBe('0123456789');
});
