import { expect, test } from '@jest/globals';
import { monthOf } from './month.js';

test.each([
  ['en', '2028-02-10', '2028-02-01', 29, '2028-01-30'],
  ['ru', '2028-02-29', '2028-02-01', 29, '2028-01-31'],
  ['ru', '2027-02-01', '2027-02-01', 28, '2027-02-01'],
  // Farvardin 1406 begins on a Sunday, and Esfand before it has 29 days.
  ['fa', '2027-04-20', '2027-03-21', 31, '2027-03-20'],
  ['fa', '2027-03-20', '2027-02-20', 29, '2027-02-20'],
])(
  'in %s, the month of %s begins on %s, has %d days, and its grid opens on %s',
  (language, date, ...wanted) => {
    const { first, dates, firstWeek } = monthOf(date, language);
    expect([first, dates.length, firstWeek[0]]).toEqual(wanted);
  },
);
