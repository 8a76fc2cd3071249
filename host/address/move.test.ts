import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MINUTE } from '../support/time.js';
import { addAndJoin, newBrowser, outcome, setUpAdmin, startHousehold } from '../testing/household.js';

const DOOR = '/api/household';
const NEW = { Origin: 'https://games.example.org' };
const DEAD = [410, 'move-expired'];
let host, vera, ilya;

const ticketOf = async (browser, stored = {}) =>
  new URL((await browser.post(`${DOOR}/move`, { stored })).body.url).hash.slice(1);
const begin = (browser, ticket, headers = NEW) => browser.post(`${DOOR}/move/begin`, { ticket }, headers);
const finish = (browser, ticket) => browser.post(`${DOOR}/move/finish`, { ticket }, NEW);
const whoIs = async (browser) => (await browser.get('/me')).body.user?.name;

/** The same browser, with the empty cookie jar of another address. */
async function move(browser) {
  const [ticket, there] = [await ticketOf(browser), await newBrowser(host)];
  await begin(there, ticket);
  expect((await finish(there, ticket)).status).toBe(200);
  return there;
}

beforeEach(async () => {
  host = await startHousehold({ APP_URL: NEW.Origin });
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});
afterEach(() => host.stop());

test('a sign-in moves with what the page kept, and only once the new cookie is seen to hold', async () => {
  const devices = async () =>
    (await vera.browser.get(`${DOOR}/devices`)).body.devices.map(({ id }) => id).sort();
  const before = await devices();
  const [ticket, there] = [await ticketOf(ilya.browser, { save: 'e4' }), await newBrowser(host)];
  expect(outcome(await finish(there, ticket))).toEqual(DEAD);
  expect((await begin(there, ticket)).body).toEqual({ stored: { save: 'e4' }, members: [ilya.id] });
  expect([await whoIs(ilya.browser), await whoIs(there)]).toEqual(['Ilya', undefined]);
  const other = await newBrowser(host);
  expect([outcome(await begin(other, ticket)), outcome(await finish(other, ticket))]).toEqual([DEAD, DEAD]);
  await finish(there, ticket);
  expect([await whoIs(ilya.browser), await whoIs(there)]).toEqual([undefined, 'Ilya']);
  expect(await devices()).toEqual(before);
  expect(outcome(await there.post(`${DOOR}/move`, { stored: {} }, NEW))).toEqual([409, 'no-new-address']);
});

test('a ticket is no good in another browser, at another address, late, replaced or after a sign-out', async () => {
  const there = await newBrowser(host);
  const replaced = await ticketOf(ilya.browser);
  const ticket = await ticketOf(ilya.browser);
  expect(outcome(await begin(there, replaced))).toEqual(DEAD);
  expect(outcome(await begin(there, ticket, { ...NEW, 'User-Agent': 'Another' }))).toEqual(DEAD);
  expect(outcome(await begin(there, ticket, {}))).toEqual(DEAD);
  expect(outcome(await begin(vera.browser, ticket))).toEqual([409, 'already-here']);
  host.advance(2 * MINUTE);
  expect(outcome(await begin(there, ticket))).toEqual(DEAD);

  const last = await ticketOf(ilya.browser);
  await begin(there, last);
  await ilya.browser.post('/api/auth/logout');
  expect(outcome(await finish(there, last))).toEqual(DEAD);
  expect([await whoIs(there), await whoIs(vera.browser)]).toEqual([undefined, 'Vera']);
});

test('a shared device arrives with its members, and asks for its player’s PIN', async () => {
  await vera.browser.post(`${DOOR}/members/${vera.id}/pin`, { pin: '2580' });
  await vera.browser.post(`${DOOR}/device/members`, { member: ilya.id });
  const there = await move(vera.browser);
  expect(await whoIs(there)).toBeUndefined();
  expect((await there.post(`${DOOR}/device/switch`, { member: vera.id })).status).toBe(403);
  await there.post(`${DOOR}/device/switch`, { member: ilya.id });
  expect(await whoIs(there)).toBe('Ilya');
});

test('a TV arrives as a TV, with no admin’s rights', async () => {
  const tv = await newBrowser(host);
  const { code, token } = (await tv.post(`${DOOR}/codes`)).body;
  await ilya.browser.post(`${DOOR}/codes/approve`, { code, members: [ilya.id] });
  await tv.post(`${DOOR}/codes/claim`, { token });
  await vera.browser.send('PATCH', `${DOOR}/members/${ilya.id}`, { role: 'admin' });
  await vera.browser.post(`${DOOR}/members/${ilya.id}/pin`, { pin: '1111' });
  const there = await move(tv);
  await there.post(`${DOOR}/device/switch`, { member: ilya.id, pin: '1111' });
  expect((await there.get('/me')).body).toMatchObject({ onTv: true, user: { role: 'member' } });
});
