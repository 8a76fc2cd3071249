import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { MINUTE } from '../support/time.js';
import {
  addAndJoin,
  linkFor,
  newBrowser,
  outcome,
  setUpAdmin,
  startHousehold,
} from '../testing/household.js';

const DOOR = '/api/household';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

let host, vera, ilya;
beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});
afterEach(() => host.stop());

const playing = async (browser) => (await browser.get('/me')).body.user;
const setPin = (by, member, pin) => by.browser.post(`${DOOR}/members/${member.id}/pin`, { pin });
const switchTo = (browser, { id }, pin = undefined) =>
  browser.post(`${DOOR}/device/switch`, { member: id, pin });

test('devices are listed, and signed out by their owner or an admin alone', async () => {
  const phone = await newBrowser(host);
  await phone.post(`${DOOR}/join`, { token: await linkFor(ilya.browser, ilya.id) }, { 'User-Agent': IPHONE });
  const own = `${DOOR}/members/${ilya.id}/devices`;
  const [newest, older] = (await ilya.browser.get(own)).body.devices;
  expect(newest).toMatchObject({ browser: 'Safari', system: 'iOS', form: 'mobile', current: false });
  const veras = (await vera.browser.get(`${DOOR}/devices`)).body.devices.find(({ current }) => current);
  expect((await ilya.browser.send('DELETE', `${own}/${veras.id}`)).status).toBe(404);
  expect((await ilya.browser.send('DELETE', `${DOOR}/devices/${veras.id}`)).status).toBe(403);
  expect((await ilya.browser.get(`${DOOR}/members/${vera.id}/devices`)).status).toBe(403);

  const stream = await phone.stream();
  await ilya.browser.send('DELETE', `${own}/${newest.id}`);
  expect(await stream.next('match')).toBeUndefined();
  expect([await playing(phone), (await playing(ilya.browser)).name]).toEqual([undefined, 'Ilya']);
  await vera.browser.send('DELETE', `${DOOR}/devices/${older.id}`);
  expect(await playing(ilya.browser)).toBeUndefined();
});

describe('a shared device', () => {
  let tablet;
  const share = (token) => tablet.post(`${DOOR}/join`, { token, share: true });
  beforeEach(async () => {
    tablet = vera.browser;
    const token = await linkFor(vera.browser, ilya.id);
    expect(outcome(await share(token))).toEqual([409, 'admin-needs-pin']);
    await setPin(vera, vera, '2580');
    expect((await share(token)).status).toBe(200);
  });

  test('switches only between those enrolled, behind their PINs, and a tab left behind is stopped', async () => {
    expect((await tablet.get(`${DOOR}/device`)).body.members).toEqual([
      { id: vera.id, name: 'Vera', hasPin: true, avatar: expect.any(String) },
      { id: ilya.id, name: 'Ilya', hasPin: false, avatar: expect.any(String) },
    ]);
    expect(outcome(await switchTo(tablet, vera))).toEqual([403, 'pin-needed']);
    expect(outcome(await switchTo(tablet, vera, '0852'))).toEqual([403, 'wrong-pin']);
    expect(outcome(await switchTo(ilya.browser, vera, '2580'))).toEqual([403, 'not-enrolled']);
    expect((await switchTo(await newBrowser(host), ilya)).status).toBe(401);
    expect((await setPin(ilya, vera, '1111')).status).toBe(403);
    const stream = await tablet.stream();
    await switchTo(tablet, vera, '2580');
    expect(await stream.next('match')).toBeUndefined();
    expect(await playing(tablet)).toMatchObject({ name: 'Vera', role: 'admin' });
    expect(outcome(await tablet.get('/me', { 'X-Playing-As': ilya.id }))).toEqual([
      401,
      'household-switched',
    ]);
  });

  test('allows five wrong PINs, even at once, then waits longer each time and across a restart', async () => {
    const guesses = await Promise.all(range(8).map((each) => switchTo(tablet, vera, `111${each}`)));
    expect(guesses.filter(({ status }) => status === 403)).toHaveLength(5);
    await host.restart();
    expect(outcome(await switchTo(tablet, vera, '2580'))).toEqual([429, 'pin-blocked']);
    host.advance(5 * MINUTE);
    expect((await switchTo(tablet, vera, '0000')).status).toBe(403);
    host.advance(9 * MINUTE);
    expect((await switchTo(tablet, vera, '2580')).status).toBe(429);
    host.advance(MINUTE);
    expect((await switchTo(tablet, vera, '2580')).status).toBe(200);
    expect((await switchTo(tablet, vera, '0000')).status).toBe(403);
  });

  test('never holds an admin without a PIN', async () => {
    await switchTo(tablet, vera, '2580');
    await tablet.post(`${DOOR}/device/confirm`, { pin: '2580' });
    expect(outcome(await setPin(vera, vera, null))).toEqual([409, 'admin-needs-pin']);
    const promotion = await tablet.send('PATCH', `${DOOR}/members/${ilya.id}`, { role: 'admin' });
    expect(outcome(promotion)).toEqual([409, 'admin-needs-pin']);
    expect((await playing(ilya.browser)).role).toBe('member');
  });

  test('falls to nobody when it is locked or its player leaves', async () => {
    await tablet.post(`${DOOR}/device/lock`);
    expect(await playing(tablet)).toBeUndefined();
    await switchTo(tablet, ilya);
    await tablet.post('/api/auth/logout');
    expect(await playing(tablet)).toBeUndefined();
    expect(outcome(await switchTo(tablet, ilya))).toEqual([403, 'not-enrolled']);
    await switchTo(tablet, vera, '2580');
    await tablet.post(`${DOOR}/device/members`, { member: ilya.id });
    expect((await switchTo(tablet, ilya)).status).toBe(200);
  });
});

describe('a TV', () => {
  let tv, shown;
  const showCode = async () => (shown = (await tv.post(`${DOOR}/codes`)).body);
  const approve = ({ browser }, fields = {}) =>
    browser.post(`${DOOR}/codes/approve`, { code: shown.code, ...fields });
  const claim = () => tv.post(`${DOOR}/codes/claim`, { token: shown.token });
  beforeEach(async () => {
    tv = await newBrowser(host);
    await showCode();
  });

  test('signs in once a phone approves, and has no way to an admin’s rights', async () => {
    expect((await claim()).body).toEqual({ approved: false });
    expect((await approve({ browser: tv })).status).toBe(401);
    expect((await approve(vera, { code: ` ${shown.code.slice(0, 3)} ${shown.code.slice(3)}` })).status).toBe(
      200,
    );
    expect((await tv.post(`${DOOR}/codes/claim`, { token: shown.code })).status).toBe(410);
    expect((await claim()).body).toEqual({ approved: true });
    expect((await claim()).status).toBe(410);
    expect(await playing(tv)).toMatchObject({ name: 'Vera', role: 'member' });
    await showCode();
    const attempts = [
      tv.get('/admin/backup'),
      tv.get(`${DOOR}/members`),
      tv.post(`${DOOR}/members/${vera.id}/links`),
      setPin({ browser: tv }, vera, '1234'),
      approve({ browser: tv }),
    ];
    expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  });

  test('takes several players from an admin, and then asks who is playing', async () => {
    const members = [vera.id, ilya.id];
    expect(outcome(await approve(ilya, { members }))).toEqual([403, 'admins-only']);
    expect(outcome(await approve(vera, { members }))).toEqual([409, 'admin-needs-pin']);
    await setPin(vera, vera, '2580');
    await approve(vera, { members });
    await claim();
    expect(await playing(tv)).toBeUndefined();
    await switchTo(tv, vera, '2580');
    expect(await playing(tv)).toMatchObject({ name: 'Vera', role: 'member' });
    await showCode();
    await approve(await addAndJoin(host, vera.browser, 'Olga'));
    await claim();
    expect((await tv.get(`${DOOR}/device`)).body.members.map(({ name }) => name)).toEqual([
      'Vera',
      'Ilya',
      'Olga',
    ]);
  });

  test('has a code that lasts five minutes and cannot be guessed at', async () => {
    host.advance(5 * MINUTE);
    expect(outcome(await claim())).toEqual([410, 'code-expired']);
    const tries = await Promise.all(range(6).map(() => approve(ilya)));
    expect(tries.map(({ status }) => status).sort()).toEqual([404, 404, 404, 404, 404, 429]);
  });
});
