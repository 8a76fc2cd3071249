import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Family, settingsFor } from '../testing/family.js';
import { backupOf } from '../testing/samples.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const report = (who, lesson, stars) => host.as(who).post('/lessons/chess', { lesson, stars });
const starsOf = async (who) => (await host.as(who).get('/lessons/chess')).body.stars;

test('the best stars of each lesson stand, in whatever order devices report them, for each member apart', async () => {
  await report('vera', 'rook', 1);
  await report('vera', 'rook', 3);
  await report('vera', 'bishop', 2);
  expect((await report('vera', 'rook', 2)).body.stars).toEqual({ rook: 3, bishop: 2 });
  expect(await starsOf('vera')).toEqual({ rook: 3, bishop: 2 });
  expect(await starsOf('ilya')).toEqual({});
});

test('what is no lesson, or no number of stars, is refused and changes nothing', async () => {
  expect((await report('tom', 'juggling', 3)).body.reason).toBe('no-such-lesson');
  expect((await host.as('tom').get('/lessons/torpedo')).body.reason).toBe('unknown-game');
  for (const stars of [0, 4, 1.5]) expect((await report('tom', 'rook', stars)).status).toBe(400);
  expect(await starsOf('tom')).toEqual({});
});

test('a backup holds the stars', async () => {
  const home = await startTestHost(settingsFor('household'));
  try {
    const family = await Family.gather(home.url, 'household', home.greeting.join('\n'));
    await family.ask('member', 'POST', '/lessons/chess', { lesson: 'knight', stars: 2 });
    const backup = await backupOf(family);
    await home.services.db.write((trx) => trx('lesson_stars').delete());
    await family.ask('admin', 'POST', '/admin/restore', backup);
    expect(await family.ask('member', 'GET', '/lessons/chess')).toEqual({ stars: { knight: 2 } });
  } finally {
    await home.stop();
  }
});
