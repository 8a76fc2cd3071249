import { truncateSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { DAY } from '../support/time.js';
import {
  addAndJoin,
  joinBy,
  linkFor,
  newBrowser,
  outcome,
  setUpAdmin,
  startHousehold,
  tokenIn,
} from '../testing/household.js';
import { download, kept, upload } from './testing/copies.js';

let host, vera, ilya;
beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});
afterEach(() => host.stop());

const DOTS = { game: 'dots', options: { size: 10 } };
const invite = () => vera.browser.post('/matches', { ...DOTS, opponent: { id: ilya.id, name: 'Ilya' } });

describe('a household whose database is lost', () => {
  let token;
  const ask = (browser, path, body) => browser.post(`/api/household/${path}`, { token, ...body });
  beforeEach(async () => {
    await invite();
    await host.restart(DAY);
    await host.restart(0, async () => truncateSync(host.services.config.dbPath));
    token = tokenIn(host.greeting.join('\n'));
  });

  test('is brought back through the set-up link, with every device signed in', async () => {
    expect((await ilya.browser.get('/me')).status).toBe(401);
    const { copies } = (await ask(vera.browser, 'copies')).body;
    expect(copies).toMatchObject([{ kind: 'daily', games: 1 }]);
    expect((await ask(vera.browser, 'recover', { copy: copies[0].id })).body).toEqual({ path: '/games/' });
    expect((await ilya.browser.get('/matches')).body.matches).toHaveLength(1);
    expect(await kept(vera.browser)).toMatchObject({ games: 1, trouble: null });
    expect((await ask(vera.browser, 'recover', { copy: copies[0].id })).status).toBe(404);
  });

  test('lets in the device that brought it back, if the backup does not know that one', async () => {
    const laptop = await newBrowser(host);
    const [{ id }] = (await ask(laptop, 'copies')).body.copies;
    const { path } = (await ask(laptop, 'recover', { copy: id })).body;
    expect((await joinBy(host, tokenIn(path))).id).toBe(vera.id);
  });

  test('shows and gives its copies to nobody without that link', async () => {
    const [{ id: copy }] = (await ask(vera.browser, 'copies')).body.copies;
    const tryAll = async (body) =>
      [await ask(ilya.browser, 'copies', body), await ask(ilya.browser, 'recover', { copy, ...body })].map(
        outcome,
      );
    expect(await tryAll({ token: 'x'.repeat(token.length) })).toEqual(Array(2).fill([404, 'link-unknown']));
    const anew = await setUpAdmin(host);
    expect(await tryAll()).toEqual(Array(2).fill([410, 'link-used']));
    expect(await tryAll({ token: await linkFor(anew.browser, anew.id) })).toEqual(
      Array(2).fill([404, 'link-unknown']),
    );
  });

  test('that is set up anew is offered its games until it takes them', async () => {
    const { browser } = await setUpAdmin(host);
    await host.restart(DAY);
    const { trouble } = await kept(browser);
    expect(trouble).toMatchObject({ kind: 'emptied', copy: { games: 1 } });
    await browser.post(`/admin/restore/copies/${trouble.copy.id}`);
    expect((await browser.get('/matches')).body.matches).toHaveLength(1);
    expect((await kept(browser)).trouble).toBeNull();
  });
});

test('a guest link ends with its match and comes back with it, unless it was revoked', async () => {
  const before = await download(vera.browser);
  const inviteGuest = async (guestName) =>
    (await vera.browser.post('/api/games/guest-invites', { ...DOTS, guestName, seat: 1, days: 7 })).body;
  const links = async () => (await vera.browser.get('/api/household/guest-links')).body.invites;
  await inviteGuest('Tom');
  await inviteGuest('Ann');
  await vera.browser.send('DELETE', `/api/games/guest-invites/${(await links())[0].id}`);
  await upload(vera.browser, before);
  expect(await links()).toEqual([]);
  await vera.browser.post('/admin/restore/undo');
  expect(await links()).toMatchObject([{ guestName: 'Tom', state: 'live' }]);
});

test('an undo takes away the members that the restore added, unless they have been let in since', async () => {
  await addAndJoin(host, vera.browser, 'Olga');
  const file = await download(vera.browser);
  await host.stop();
  host = await startHousehold();
  const { browser } = await setUpAdmin(host, 'Anna');
  const roster = async () =>
    (await browser.get('/api/household/members')).body.members.map(({ name }) => name);
  await upload(browser, file);
  expect(await roster()).toEqual(['Anna', 'Vera', 'Ilya', 'Olga']);
  await joinBy(host, await linkFor(browser, ilya.id));
  await browser.post('/api/household/members', { name: 'Baby' });
  await browser.post('/admin/restore/undo');
  expect(await roster()).toEqual(['Anna', 'Ilya', 'Baby']);
});
