import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { DAY, MINUTE } from '../support/time.js';
import {
  addAndJoin,
  joinBy,
  linkFor,
  newBrowser,
  outcome,
  setUpAdmin,
  startHousehold,
} from '../testing/household.js';

const DOOR = '/api/household';
const INVITES = '/api/games/guest-invites';
const INVITATION = { game: 'dots', options: { size: 10 }, guestName: 'Tom' };
const WARNED = { 'X-Last-Admin-Device': 'give-up' };

let host, vera, ilya, tablet;
beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
  tablet = vera.browser;
});
afterEach(() => host.stop());

const playing = async (browser = tablet) => (await browser.get('/me')).body.user;
const switchTo = ({ id }, pin = undefined) => tablet.post(`${DOOR}/device/switch`, { member: id, pin });
const confirm = (pin) => tablet.post(`${DOOR}/device/confirm`, { pin });
const report = (news) => tablet.post(`${DOOR}/device/activity`, { touched: false, playing: false, ...news });
const thisDevice = async () =>
  (await tablet.get(`${DOOR}/devices`)).body.devices.find(({ current }) => current);

async function shareTablet() {
  await tablet.post(`${DOOR}/members/${vera.id}/pin`, { pin: '2580' });
  await tablet.post(`${DOOR}/device/members`, { member: ilya.id });
  await switchTo(vera, '2580');
}

/** Each way in which a member gives lasting access or takes it away. */
const ownSteps = ({ id }) => [
  ['POST', `${DOOR}/members/${id}/links`],
  ['POST', `${DOOR}/members/${id}/pin`, { pin: '1111' }],
  ['DELETE', `${DOOR}/members/${id}/devices/any`],
  ['POST', `${DOOR}/codes/approve`, { code: '123456' }],
  ['POST', `${DOOR}/mail`, { address: 'child@example.org', enabled: true }],
  ['POST', INVITES, INVITATION],
  ['POST', `${INVITES}/any/renew`],
  ['DELETE', `${INVITES}/any`],
];

async function expectRefused(browser, steps, reason) {
  for (const [method, path, body] of steps)
    expect([path, ...outcome(await browser.send(method, path, body))]).toEqual([path, 403, reason]);
}

describe('whoever picks a device up', () => {
  test('needs the player’s PIN for every sensitive step, even straight after a switch', async () => {
    await shareTablet();
    const adminsSteps = [
      ['POST', `${DOOR}/members`, { name: 'Spy' }],
      ['PATCH', `${DOOR}/members/${ilya.id}`, { role: 'admin' }],
      ['DELETE', `${DOOR}/members/${ilya.id}`],
      ['DELETE', `${DOOR}/devices/any`],
      ['POST', `${DOOR}/device/members`, { member: ilya.id }],
      ['POST', '/api/auth/logout'],
      ['GET', '/admin/backup'],
      ['GET', '/admin/backups/2026-01-01'],
      ['GET', '/admin/copies/any'],
      ['POST', '/admin/restore/undo'],
    ];
    await expectRefused(tablet, [...ownSteps(vera), ...adminsSteps], 'confirm-pin');
    expect((await tablet.send('PATCH', `${DOOR}/members/${vera.id}`, { lang: 'ru' })).status).toBe(200);
  });

  test('finds a PIN forgotten after two minutes, or by a switch', async () => {
    await shareTablet();
    const link = async () => (await tablet.post(`${DOOR}/members/${vera.id}/links`)).status;
    expect(outcome(await confirm('0000'))).toEqual([403, 'wrong-pin']);
    expect(await link()).toBe(403);
    await confirm('2580');
    expect(await link()).toBe(201);
    host.advance(2 * MINUTE);
    expect(await link()).toBe(403);
    await confirm('2580');
    await switchTo(ilya);
    await confirm('2580');
    await expectRefused(tablet, ownSteps(ilya), 'no-pin');
  });

  test('can do none of it on a TV', async () => {
    const tv = await newBrowser(host);
    const { code, token } = (await tv.post(`${DOOR}/codes`)).body;
    await ilya.browser.post(`${DOOR}/codes/approve`, { code });
    await tv.post(`${DOOR}/codes/claim`, { token });
    expect((await tv.get('/me')).body.onTv).toBe(true);
    await expectRefused(tv, ownSteps(ilya), 'not-on-tv');
  });
});

describe('the idle lock', () => {
  beforeEach(shareTablet);

  test('comes after ten minutes, whatever the page polls, and ends its stream', async () => {
    const stream = await tablet.stream();
    for (let round = 0; round < 3; round++) {
      host.advance(3 * MINUTE);
      expect((await tablet.get('/summary')).status).toBe(200);
      await report({});
    }
    host.advance(MINUTE);
    await ilya.browser.post('/matches', { ...INVITATION, opponent: vera });
    expect(await stream.next('match')).toBeUndefined();
    expect(outcome(await report({ touched: true, playing: true }))).toEqual([401, 'household-signed-out']);
    await host.restart();
    expect(await playing()).toBeUndefined();
    await switchTo(vera, '2580');
    expect((await playing()).role).toBe('admin');
  });

  test('is put off by a touch, ignores the date, and counts the host’s sleep', async () => {
    host.advance(9 * MINUTE);
    await report({ touched: true });
    host.advance(9 * MINUTE);
    host.stepDate(DAY);
    expect((await playing()).role).toBe('admin');
    host.stepDate(-2 * DAY);
    host.sleep(2 * MINUTE);
    expect(await playing()).toBeUndefined();
  });

  test('lets a game go on, but a late touch brings no rights back', async () => {
    for (let round = 0; round < 6; round++) {
      host.advance(5 * MINUTE);
      expect((await report({ playing: true })).status).toBe(200);
    }
    expect((await report({ touched: true })).body).toEqual({ locksIn: 0 });
    expect(outcome(await tablet.get('/admin/events'))).toEqual([403, 'admins-only']);
    expect((await tablet.get('/matches')).status).toBe(200);
  });

  test('gives no rights back at a restart, and cuts no game short', async () => {
    await host.restart(DAY);
    expect((await tablet.get('/me')).body).toMatchObject({ locksIn: 0, user: { role: 'member' } });
  });

  test('spares a member with no PIN, and a device of one’s own', async () => {
    await ilya.browser.post(`${DOOR}/members/${ilya.id}/pin`, { pin: '1234' });
    host.advance(DAY);
    expect((await playing(ilya.browser)).name).toBe('Ilya');
    await ilya.browser.post(`${DOOR}/members/${ilya.id}/pin`, { pin: null });
    await switchTo(ilya);
    host.advance(DAY);
    expect((await playing()).name).toBe('Ilya');
  });
});

describe('the last admin’s last device', () => {
  test('never goes without a warning, and a refusal spends nothing', async () => {
    const [token, { id }] = [await linkFor(tablet, ilya.id), await thisDevice()];
    const olga = (await tablet.post(`${DOOR}/members`, { name: 'Olga' })).body.member;
    await tablet.send('PATCH', `${DOOR}/members/${olga.id}`, { role: 'admin' });
    const tv = (await tablet.post(`${DOOR}/codes`)).body;
    await tablet.post(`${DOOR}/codes/approve`, { code: tv.code });
    for (const [method, path, body] of [
      ['POST', '/api/auth/logout'],
      ['POST', `${DOOR}/join`, { token }],
      ['POST', `${DOOR}/codes/claim`, { token: tv.token }],
      ['DELETE', `${DOOR}/devices/${id}`],
      ['DELETE', `${DOOR}/members/${vera.id}/devices/${id}`],
      ['DELETE', `${DOOR}/members/${vera.id}`],
      ['PATCH', `${DOOR}/members/${vera.id}`, { role: 'member' }],
    ])
      expect([path, ...outcome(await tablet.send(method, path, body))]).toEqual([
        path,
        409,
        'last-admin-device',
      ]);
    expect((await playing()).role).toBe('admin');
    await tablet.post(`${DOOR}/join`, { token }, WARNED);
    expect((await playing()).name).toBe('Ilya');
  });

  test('cannot be taken by a child, whether it is theirs to play on, locked or left with the admin', async () => {
    await shareTablet();
    const token = await linkFor(ilya.browser, ilya.id);
    const replace = async () => outcome(await tablet.post(`${DOOR}/join`, { token }, WARNED));
    expect(await replace()).toEqual([403, 'confirm-pin']);
    await switchTo(ilya);
    expect(await replace()).toEqual([403, 'admins-device']);
    await tablet.post(`${DOOR}/device/lock`);
    expect(outcome(await tablet.post('/api/auth/logout', {}, WARNED))).toEqual([403, 'admins-device']);
  });

  test('is not the last once she has another', async () => {
    await joinBy(host, await linkFor(tablet, vera.id));
    expect((await tablet.post('/api/auth/logout')).status).toBe(200);
  });
});

test('an admin who joins a child’s device sets her PIN as she does', async () => {
  const join = { token: await linkFor(tablet, vera.id), share: true };
  const refused = await ilya.browser.post(`${DOOR}/join`, join);
  expect(refused.body).toMatchObject({ reason: 'admin-needs-pin', details: { id: vera.id } });
  expect((await ilya.browser.post(`${DOOR}/join`, { ...join, pin: '2580' })).status).toBe(200);
  expect(outcome(await switchTo(vera, '0000'))).toEqual([403, 'wrong-pin']);
});
