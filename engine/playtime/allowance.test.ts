import { expect, test } from '@jest/globals';
import { range } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { grantOf, mayGoOn, nextOpening, timeLeft } from './allowance.js';
import { playedByGame, playedIn, withSpan } from './spans.js';

const MINUTE = 60_000;
const limits = {
  timeZone: 'Asia/Tehran',
  weekendDays: [4, 5],
  school: { minutes: 60, hours: { from: 7 * 60, to: 20 * 60 } },
  weekend: { minutes: 120, hours: null },
};
/** In January 2027, whose 4th is a Monday. */
const at = (day, time) => Date.parse(`2027-01-0${day}T${time}:00+03:30`);
const span = (day, from, to, id = 'a') => ({ game: 'dots', id, from: at(day, from), to: at(day, to) });
const child = (spans = [], more = {}) => ({ limits, setAt: 0, grant: null, spans, ...more });

test.each([
  ['a school afternoon', 4, '15:00', [], 60],
  ['ten minutes before bed', 4, '19:50', [], 10],
  ['past bedtime', 4, '20:05', [], -5],
  ['before the morning', 5, '06:00', [], -600],
  ['a Thursday night', 7, '22:00', [], 120],
  ['a Saturday, which is a school day', 9, '00:10', [], -10],
  ['after yesterday’s play', 5, '15:00', [span(4, '15:00', '16:00')], 60],
  ['after play on two screens', 4, '16:00', [span(4, '15:00', '15:30'), span(4, '15:20', '15:40', 'b')], 20],
])('the minutes left on %s', (_, day, time, spans, minutes) => {
  expect(timeLeft(child(spans), at(day, time))).toBe(minutes * MINUTE);
});

test('bedtime keeps to the clock on the day that it changes', () => {
  const berlin = child([], { limits: { ...limits, timeZone: 'Europe/Berlin' } });
  expect(timeLeft(berlin, Date.parse('2027-03-28T19:45:00+02:00'))).toBe(15 * MINUTE);
  expect(nextOpening(berlin, Date.parse('2027-03-27T21:00:00+01:00'))).toBe(
    Date.parse('2027-03-28T07:00+02:00'),
  );
});

test('only the run or puzzle in hand goes on, unless it is set down or half an hour has passed', () => {
  const goesOn = (until, now, id = 'a') =>
    mayGoOn(child([span(4, '19:50', until)]), at(4, now), (each) => each.id === id);
  expect([goesOn('20:00', '20:05'), goesOn('20:28', '20:29')]).toEqual([true, true]);
  expect([goesOn('20:00', '20:05', 'b'), goesOn('20:00', '20:11'), goesOn('20:30', '20:30')]).toEqual([
    false,
    false,
    false,
  ]);
});

test('a game of moves goes on at any hour, for as long as a move comes every ten minutes', () => {
  const goesOn = (now, minutesSinceMove) =>
    mayGoOn(child([span(4, '19:50', now)]), at(4, now), () => true, minutesSinceMove * MINUTE);
  expect([goesOn('23:00', 9), goesOn('20:09', 600)]).toEqual([true, true]);
  expect([goesOn('23:00', 10), goesOn('20:10', 600)]).toEqual([false, false]);
});

test('limits that are set in mid-game let it be finished', () => {
  const caught = child([span(4, '22:00', '22:40')], { setAt: at(4, '22:10') });
  expect(['22:39', '22:40'].map((time) => mayGoOn(caught, at(4, time), () => true))).toEqual([true, false]);
});

test.each([
  ['past bedtime', '21:00', [], 15],
  ['before bedtime', '19:55', [], 20],
  ['after a game that ran over', '16:30', [span(4, '15:00', '16:20')], 15],
])('a grant of 15 minutes %s adds to what is left, and not to tomorrow', (_, time, spans, minutes) => {
  const granted = child(spans, { grant: grantOf(child(spans), at(4, time), 15 * MINUTE) });
  expect(timeLeft(granted, at(4, time))).toBe(minutes * MINUTE);
  expect(timeLeft(granted, at(5, '15:00'))).toBe(60 * MINUTE);
  expect(timeLeft(granted, at(4, '22:00'))).toBeLessThan(0);
});

test('the next opening skips days with no play, and there may be none', () => {
  const never = { minutes: 0, hours: null };
  const weekends = child([], { limits: { ...limits, school: never } });
  expect(nextOpening(child(), at(4, '21:00'))).toBe(at(5, '07:00'));
  expect(nextOpening(weekends, at(4, '12:00'))).toBe(at(7, '00:00'));
  expect(
    nextOpening(child([], { limits: { ...limits, school: never, weekend: never } }), at(4, '12:00')),
  ).toBeNull();
});

test('however spans overlap or repeat, each moment counts once', () => {
  const random = seededRandom(5);
  const below = (bound) => Math.floor(random() * bound);
  for (let round = 0; round < 100; round++) {
    const sent = range(12).map(() => {
      const from = below(100);
      return { game: `game-${below(3)}`, from, to: from + below(15) };
    });
    const spans = [...sent, ...sent].reduce(withSpan, []);
    const moments = range(80).filter((time) =>
      sent.some(({ from, to }) => from <= time + 10 && time + 10 < to),
    );
    expect(playedIn(spans, 10, 90)).toBe(moments.length);
    expect([...playedByGame(spans, 10, 90).values()].every((ms) => ms > 0)).toBe(true);
  }
});
