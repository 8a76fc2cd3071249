import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startTestHost } from '../testing/test-host.js';
import { dayStreak, joinStreak } from './streaks.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

test.each([
  [[], 0],
  [['2027-03-29'], 1],
  [['2027-03-27', '2027-03-29', '2027-03-28', '2027-03-25'], 3],
  [['2027-03-27', '2027-03-28'], 2],
  [['2027-03-26', '2027-03-27'], 0],
  [['2027-03-29', '2027-03-30', '2027-04-02'], 1],
])('on 29 March, after the clocks changed, %j in that order is a streak of %i', async (dates, streak) => {
  const { db, members } = host.services;
  const solver = { game: 'chess', member_id: dates.join() };
  await db.write(async (trx) => {
    await members.introduce(trx, { id: solver.member_id, name: 'Vera' });
    for (const date of dates) {
      await trx('challenge_wins').insert({ ...solver, date, moves: 9 });
      await joinStreak(trx, 'challenge_wins', { ...solver, date });
    }
  });
  expect(await dayStreak(db.read, 'challenge_wins', solver, '2027-03-29')).toBe(streak);
});
