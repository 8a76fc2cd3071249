import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { NEWCOMER } from '../../engine/turns/rating.js';
import { CAPTURE, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost({}, { frozenAt: Date.UTC(2027, 0, 5) })));
afterAll(() => host.stop());

const figures = async (id, who = 'vera') => (await host.as(who).get(`/records/${id}/figures`)).body;

async function winDots(players) {
  const match = await startMatch(host, { options: { size: 10, targetCaptures: 1 }, players });
  await match.play(...CAPTURE);
  return match.id;
}

test('each game has its own change of rating and its own awards, and the score is the caller’s', async () => {
  const first = await winDots(['vera', 'ilya']);
  host.advance(1000);
  // These two end in the same instant.
  const ids = [first, await winDots(['vera', 'ilya']), await winDots(['ilya', 'vera'])];
  const [one, two, three] = await Promise.all(ids.map((id) => figures(id)));
  const veras = [one.seats[0], two.seats[0], three.seats[1]];
  const { ratings } = (await host.as('vera').get('/stats')).body;
  const steps = [NEWCOMER.rating, ...veras.map(({ rating }) => rating.after)];
  expect(veras.map(({ rating }) => rating.before)).toEqual(steps.slice(0, 3));
  expect(veras.map(({ rating }) => Math.sign(rating.after - rating.before))).toEqual([1, 1, -1]);
  expect(steps[3]).toBe(ratings.find(({ id }) => id === 'vera').rating);

  const earned = (await host.as('vera').get('/awards/new')).body.awards;
  expect(earned).not.toEqual([]);
  expect([one.seats[0].awards, one.seats[1].awards, two.seats[0].awards]).toEqual([earned, [], []]);
  expect(three.scores).toEqual([{ seat: 1, rival: 0, won: 2, drawn: 0, played: 3 }]);
  expect((await figures(ids[2], 'nina')).scores).toEqual([
    { seat: 0, rival: 1, won: 1, drawn: 0, played: 3 },
  ]);
});

test('a game in play has no figures, a refusal counts nothing up, and a game at odds has no rating', async () => {
  host.advance(1000);
  const start = { odds: 'two-dots', helped: 0 };
  const { id, path, seats } = await startMatch(host, { options: { size: 10, start } });
  expect((await figures(id)).reason).toBe('no-such-record');
  await seats[0].post(`${path}/resign`);
  const cursors = () => host.services.db.read('honour_cursors');
  const before = await cursors();
  expect((await figures('unknown')).reason).toBe('no-such-record');
  expect(await cursors()).toEqual(before);
  expect((await figures(id)).seats).toEqual([{ awards: [] }, { awards: [] }]);
});
