import { expect, test } from '@jest/globals';
import { isolated, rightToLeft, wrap } from './typesetting.js';

const visible = (text) => text.replace(/[\u2066-\u2069]/g, '').length;

test('a formula that a line break cuts keeps its direction on the next line', () => {
  expect(wrap(rightToLeft(`زیرا ${isolated('A + B = C')} است بله`), 10, visible)).toEqual([
    '\u2067زیرا \u2068A + B',
    '\u2067\u2068= C\u2069 است',
    '\u2067بله\u2069',
  ]);
});
