import { expect, test } from '@jest/globals';
import { range } from '../core/lists.js';
import { crossmath } from './crossmath/rules.js';
import { byDailyRank, dayNumber, isDate } from './daily.js';
import { dailyPlace } from './pools.js';

const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);

test('day numbers agree with the calendar until 2110', () => {
  expect(range(51_000).filter((day) => dayNumber(dateOf(day)) !== day)).toEqual([]);
});

test.each([
  '2027-02-29',
  '2100-02-29',
  '2026-13-01',
  '2026-00-10',
  '2026-04-31',
  '2026-04-00',
  '26-1-1',
  '1969-12-31',
  '',
])('"%s" is no date', (text) => expect(isDate(text)).toBe(false));

test('366 days in a row meet every daily once, at the daily level', () => {
  const places = range(366).map((day) => dailyPlace(crossmath, dateOf(20_800 + day)));
  expect(new Set(places.map(({ id }) => id)).size).toBe(366);
  expect(dailyPlace(crossmath, '2026-12-25')).toMatchObject({
    id: 'daily-317',
    set: { level: { id: 'medium' } },
  });
});

test('the day ranks proofs, then fewer hints, then time', () => {
  const ranked = [
    { proved: true, hints: 5, seconds: 900 },
    { proved: false, hints: 0, tries: 3, seconds: 50 },
    { proved: false, hints: 0, seconds: 60 },
    { proved: false, hints: 1, seconds: 10 },
  ];
  expect([...ranked].reverse().sort(byDailyRank(crossmath))).toEqual(ranked);
});
