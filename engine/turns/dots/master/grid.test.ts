import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { Marks } from './grid.js';

test('marks stay true however often they are cleared', () => {
  const marks = new Marks();
  marks.add(40);
  const faults = range(140_000).filter(() => {
    marks.clear();
    return marks.has(40) || !marks.add(41) || marks.add(41);
  });
  expect(faults).toEqual([]);
});
