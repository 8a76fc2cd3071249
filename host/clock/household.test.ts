import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../support/time.js';
import {
  addAndJoin,
  linkFor,
  newBrowser,
  outcome,
  setUpAdmin,
  startHousehold,
} from '../testing/household.js';

const YEAR = 365 * DAY;
const TO_1970 = -Date.now();

let host, admin, ilya;
beforeEach(async () => {
  host = await startHousehold();
  admin = await setUpAdmin(host);
  ilya = await addAndJoin(host, admin.browser, 'Ilya');
});
afterEach(() => host.stop());

const preview = async (token) =>
  (await (await newBrowser(host)).post('/api/household/preview', { token })).status;

/** A join link, a guest link and an invitation, and a way to see how they stand. */
async function makeOneOfEach() {
  const token = await linkFor(admin.browser, ilya.id);
  await admin.browser.post('/api/games/guest-invites', { game: 'chess', guestName: 'Olga', days: 7 });
  const { body } = await admin.browser.post('/matches', {
    game: 'chess',
    opponent: { id: ilya.id, name: 'Ilya' },
  });
  return async () => [
    await preview(token),
    (await admin.browser.get('/api/games/guest-invites')).body.invites[0]?.state,
    (await ilya.browser.get(`/matches/${body.id}`)).body.status,
    (await ilya.browser.get('/summary')).body.invitations?.length,
  ];
}
const ALL_OPEN = [200, 'live', 'invited', 1];

describe.each([
  ['two years late', 2 * YEAR],
  ['a month early', -30 * DAY],
  ['in 1970', TO_1970],
])('a date %s', (_, wrongBy) => {
  test('at a start or two takes nothing away', async () => {
    const states = await makeOneOfEach();
    const events = await host.services.db.read('events').pluck('id');
    await host.restart(wrongBy);
    host.advance(20 * HOUR);
    await host.restart();
    expect((await admin.browser.get('/me')).status).toBe(200);
    await host.restart(-wrongBy);
    expect(await states()).toEqual(ALL_OPEN);
    expect(await host.services.db.read('events').pluck('id')).toEqual(expect.arrayContaining(events));
  });

  test('gives what is made under it its whole life, and no more', async () => {
    await host.restart(wrongBy);
    const states = await makeOneOfEach();
    const nina = await addAndJoin(host, admin.browser, 'Nina');
    await host.restart(-wrongBy);
    host.advance(23 * HOUR);
    expect(await states()).toEqual(ALL_OPEN);
    host.advance(14 * DAY);
    await host.restart();
    expect(await states()).toEqual([410, 'expired', 'cancelled', 0]);
    expect((await nina.browser.get('/me')).status).toBe(200);
  });

  test('brings back no link that was replaced', async () => {
    const old = await linkFor(admin.browser, ilya.id);
    await linkFor(admin.browser, ilya.id);
    await host.restart(wrongBy);
    expect(await preview(old)).toBe(410);
  });

  test('neither shortens nor lengthens a TV’s code or the wait after wrong PINs', async () => {
    const tv = await newBrowser(host);
    const { token } = (await tv.post('/api/household/codes')).body;
    await ilya.browser.post(`/api/household/members/${ilya.id}/pin`, { pin: '1234' });
    const tryPin = (pin) => ilya.browser.post('/api/household/device/confirm', { pin });
    for (let tries = 0; tries < 5; tries++) await tryPin('0000');
    const both = async () => [
      outcome(await tv.post('/api/household/codes/claim', { token })),
      outcome(await tryPin('1234')),
    ];
    host.stepDate(wrongBy);
    host.advance(4 * MINUTE);
    expect(await both()).toEqual([
      [200, undefined],
      [429, 'pin-blocked'],
    ]);
    host.advance(MINUTE);
    expect(await both()).toEqual([
      [410, 'code-expired'],
      [200, undefined],
    ]);
  });
});

test('a shared device stays idle when a date that was set back comes round again', async () => {
  await admin.browser.post(`/api/household/members/${admin.id}/pin`, { pin: '1234' });
  await admin.browser.post('/api/household/device/members', { member: ilya.id });
  host.stepDate(-HOUR);
  await ilya.browser.get('/me');
  host.advance(HOUR + MINUTE);
  expect((await admin.browser.get('/me')).status).toBe(401);
});

test('a host that is on for one evening a week lets each thing expire in its week', async () => {
  const states = await makeOneOfEach();
  const nextWeek = async () => {
    host.advance(3 * HOUR);
    await host.restart(7 * DAY - 3 * HOUR);
    return states();
  };
  expect(await nextWeek()).toEqual([410, 'expired', 'invited', 1]);
  expect(await nextWeek()).toEqual([410, 'expired', 'cancelled', 0]);
});

test('a cookie’s life is given as a length, which no date of the host’s can spoil', async () => {
  host.advance(HOUR);
  const { headers } = await admin.browser.get('/me');
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/=[\w-]+; path=\/; max-age=34560000; samesite=lax; httponly$/),
  ]);
});
