import { afterEach, expect, test } from '@jest/globals';
import { addAndJoin, setUpAdmin, startHousehold } from '../testing/household.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
afterEach(() => host.stop());

const rows = (table) => host.services.db.read(table);
async function damage(ids) {
  await host.services.db.write((trx) => trx('matches').whereIn('id', ids).update({ move_count: 99 }));
  await host.restart();
}

test('a player sets aside a match that cannot be replayed, and no row or result is lost or made', async () => {
  host = await startTestHost();
  const [broken, over, sound] = [await startMatch(host), await startMatch(host), await startMatch(host)];
  const [vera, ilya] = broken.seats;
  await broken.play({ x: 1, y: 1 });
  await vera.post(`${over.path}/resign`);
  const rematch = (await vera.post(`${over.path}/rematch`)).body;
  await damage([broken.id, over.id]);
  const kept = () => Promise.all([rows('match_moves'), rows('records')]);
  const before = await kept();

  expect((await host.as('olga').post(`${broken.path}/cancel`)).status).toBe(404);
  expect((await ilya.post(`${sound.path}/cancel`)).body.reason).toBe('not-invited');
  expect((await ilya.post(`${over.path}/cancel`)).body.status).toBe('finished');
  expect((await ilya.post(`/matches/${rematch.id}/decline`)).body.status).toBe('declined');
  const closed = (await ilya.post(`${broken.path}/cancel`)).body;
  expect(closed).toMatchObject({ status: 'cancelled', ranks: null, active: [] });
  expect((await vera.post(`${broken.path}/cancel`)).body).toEqual(closed);

  const { matches } = (await vera.get('/matches')).body;
  expect(matches.map(({ id }) => id).sort()).toEqual([over.id, sound.id].sort());
  expect((await ilya.get('/summary')).body.yourMove).toEqual([]);
  expect(await kept()).toEqual(before);
  expect(await rows('events').where({ event: 'match.cancelled' }).pluck('detail')).toEqual([
    'dots: cannot be replayed',
  ]);
});

test('so does removing its player, or revoking its guest’s link', async () => {
  host = await startHousehold();
  const { browser } = await setUpAdmin(host);
  const { id } = await addAndJoin(host, browser, 'Ilya');
  const terms = { game: 'dots', options: { size: 10 } };
  await browser.post('/matches', { ...terms, opponent: { id, name: 'Ilya' } });
  const { invite } = (await browser.post('/api/games/guest-invites', { ...terms, guestName: 'Tom' })).body;
  await damage(await rows('matches').pluck('id'));

  await browser.send('DELETE', `/api/household/members/${id}`);
  await browser.send('DELETE', `/api/games/guest-invites/${invite.id}`);
  expect(await rows('matches').pluck('status')).toEqual(['cancelled', 'cancelled']);
});
