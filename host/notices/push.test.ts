import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js';
import { LIMITS } from '../testing/child-samples.js';
import { addAndJoin, joinBy, linkFor, outcome, setUpAdmin } from '../testing/household.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { until } from '../testing/patience.js';
import { startPushService } from '../testing/push-service.js';
import { startTestHost } from '../testing/test-host.js';
import { isPushService } from './push-services.js';
import { pushChannel } from './push.js';
import { isQuiet } from './quiet-hours.js';
import { Sender } from './sender.js';
import { MAX_SUBSCRIPTIONS } from './subscriptions.js';

const NOON = Date.UTC(2026, 5, 1, 12);
const DOTS = { game: 'dots', options: { size: 10 } };
let host, service, marker;

const rows = (table) => host.services.db.write((trx) => trx(table));
const keyFor = async (client) => (await client.get('/push/key')).body.key;
const offer = (client, subscription, more) =>
  client.post('/push/subscribe', { ...subscription, lang: 'en', timeZone: 'UTC', ...more });

async function subscribe(client, device, more) {
  const subscription = service.subscribe(device, await keyFor(client));
  expect((await offer(client, subscription, more)).status).toBe(200);
  return subscription;
}

/** Notices go out in order, so once a later one to a bystander has come, all that was due has too. */
async function told() {
  host.advance(1);
  const { id } = (await marker.from.post('/matches', { ...DOTS, opponent: marker.to })).body;
  await until(async () => service.pushed.some(({ path }) => path.endsWith(id)));
  await marker.from.post(`/matches/${id}/cancel`);
  const pushed = service.pushed.splice(0).filter(({ device }) => device !== 'marker');
  return pushed.map(({ device, body }) => `${device}: ${body}`);
}

async function useMarker(from, to, client) {
  marker = { from, to };
  await subscribe(client, 'marker');
  await client.post('/quiet-hours', { enabled: false, starts: '22:00', ends: '08:00', timeZone: 'UTC' });
}

/** What comes once everyone has put their phone away. */
function toldLater(ms = 11 * SECOND) {
  host.advance(ms);
  return told();
}

async function start(env) {
  service = await startPushService();
  host = await startTestHost(env, { frozenAt: NOON, pushStandIn: service.origin });
}

async function stop() {
  await host.stop();
  await service.stop();
  expect(service.faults).toEqual([]);
}

describe('behind the gateway', () => {
  let vera, ilya;
  beforeEach(async () => {
    await start();
    [vera, ilya] = [host.as('vera'), host.as('ilya')];
    await useMarker(host.as('a'), { id: 'b', name: 'b' }, host.as('b'));
    await subscribe(ilya, 'ilya');
  });
  afterEach(stop);

  test('each occasion is one signed and encrypted notice, which opens the match', async () => {
    const { id, path, play } = await inviteToMatch(host);
    await until(async () => service.pushed.length > 0);
    const [{ headers, ...first }] = service.pushed;
    expect(first).toMatchObject({ title: 'Dots · vera', path: `/games/dots/m/${id}`, member: 'ilya' });
    expect(await told()).toEqual(['ilya: vera invites you to play']);
    await ilya.post(`${path}/accept`);
    await play({ x: 1, y: 1 });
    expect(await toldLater()).toEqual(['ilya: Your move']);
    await vera.post(`${path}/takeback`, { action: 'offer' });
    expect(await told()).toEqual(['ilya: vera asks to take a move back']);
    await vera.post(`${path}/messages`, { text: '<b>{{game}}</b> 🚀' });
    await until(async () => service.pushed.length > 0);
    expect(service.pushed[0]).toMatchObject({ alerts: false, headers: { topic: headers.topic } });
    expect(await told()).toEqual(['ilya: vera: <b>{{game}}</b> 🚀']);
    await vera.post(`${path}/resign`);
    expect(await told()).toEqual(['ilya: You won!']);
    expect(await toldLater(DAY)).toEqual([]);
  });

  test('nothing comes while the match is on screen, nor afterwards for what was seen', async () => {
    const { id, path, play } = await startMatch(host);
    await told();
    const stream = await ilya.stream();
    await play({ x: 1, y: 1 });
    await vera.post(`${path}/messages`, { text: 'Hello' });
    expect(await toldLater(MINUTE)).toEqual([]);
    await ilya.post('/attention', { match: id });
    expect(await toldLater(5 * MINUTE)).toEqual([]);

    await play({ x: 2, y: 2 }, { x: 3, y: 3 });
    expect(await toldLater(30 * SECOND)).toEqual([]);
    await stream.close();
    await until(async () => host.services.streams.count === 0);
    expect(await toldLater(3 * SECOND)).toEqual([]);
    expect(await toldLater()).toEqual(['ilya: Your move']);
  });

  test('a page that somebody is at shows the notice, and it is pushed only if nobody then reads it', async () => {
    const stream = await ilya.stream();
    await ilya.post('/attention');
    const { id } = await inviteToMatch(host);
    expect(await stream.next('notice')).toMatchObject({ subject: id, body: 'vera invites you to play' });
    expect(await toldLater(4 * MINUTE)).toEqual([]);
    await ilya.post('/attention', { read: id });
    expect(await told()).toEqual([]);

    await inviteToMatch(host);
    await stream.next('notice');
    expect(await toldLater(5 * MINUTE)).toEqual(['ilya: vera invites you to play']);
    await stream.close();
  });

  test('a match that was left on a screen keeps its turn back for five minutes, and no longer', async () => {
    const { path, play } = await startMatch(host);
    await told();
    const stream = await ilya.stream();
    await play({ x: 1, y: 1 });
    const toldByMinute = [];
    for (let minute = 1; minute <= 5; minute++) {
      await ilya.get(path);
      await ilya.post(`${path}/read`, { upTo: 0 });
      toldByMinute.push(await toldLater(MINUTE));
    }
    expect(toldByMinute).toEqual([[], [], [], [], ['ilya: Your move']]);
    await stream.close();
  });

  test('a notice that waits is not read again and again', async () => {
    await (await startMatch(host, { options: { size: 10, clock: { days: 3 } } })).play({ x: 1, y: 1 });
    await toldLater();
    const sender = new Sender(host.services, pushChannel(host.services));
    const reads = jest.spyOn(sender, 'read');
    for (let round = 0; round < 5; round++) await sender.round(new AbortController().signal);
    expect([(await rows('notice_outbox')).length > 0, reads.mock.calls.length]).toEqual([true, 1]);
  });

  test('what happens in a member’s own night comes as one notice in their morning, across a restart', async () => {
    const { path, play } = await startMatch(host);
    await told();
    const night = { enabled: true, starts: '21:00', ends: '07:00', timeZone: 'Asia/Tokyo' };
    expect((await ilya.post('/quiet-hours', night)).body).toEqual(night);
    await play({ x: 1, y: 1 });
    await vera.post(`${path}/messages`, { text: 'Are you there?' });
    await vera.post(`${path}/draw`, { action: 'offer' });
    await vera.post(`${path}/draw`, { action: 'withdraw' });
    expect(await toldLater(10 * HOUR - MINUTE)).toEqual([]);
    await host.restart();
    expect(await toldLater(MINUTE)).toEqual(['ilya: Your move']);
    expect(await toldLater(HOUR)).toEqual([]);
  });

  test('a clock of days is told once as it runs low, by the time that it really has left', async () => {
    const { play } = await startMatch(host, { options: { size: 10, clock: { days: 3 } } });
    await play({ x: 1, y: 1 });
    expect(await toldLater(DAY)).toEqual(['ilya: Your move']);
    await host.restart(DAY);
    expect(await toldLater(23 * HOUR)).toEqual([]);
    expect(await toldLater(HOUR)).toEqual(['ilya: Your move. Your time runs out in 24 hours.']);
    await host.restart();
    expect(await toldLater(2 * HOUR)).toEqual([]);
  });

  test.each([
    [1, 12],
    [14, 24],
  ])('a clock of %i days is told with %i hours left', async (days, hours) => {
    await ilya.post('/quiet-hours', { enabled: false, starts: '22:00', ends: '08:00', timeZone: 'UTC' });
    const { play } = await startMatch(host, { options: { size: 10, clock: { days } } });
    await play({ x: 1, y: 1 });
    expect(await toldLater(days * DAY - hours * HOUR - MINUTE)).toEqual(['ilya: Your move']);
    expect(await toldLater(MINUTE)).toEqual([`ilya: Your move. Your time runs out in ${hours} hours.`]);
  });

  test('a phrase comes in the reader’s language, and a guest’s own words never reach a child', async () => {
    const masha = host.as('masha');
    await subscribe(masha, 'masha', { lang: 'ru' });
    const opponent = { id: 'guest_1', name: 'Tom' };
    const { id } = (await masha.post('/matches', { ...DOTS, opponent, seat: 1 })).body;
    const guest = host.as({ ...opponent, role: 'guest', guestMatch: id });
    await guest.post(`/matches/${id}/accept`);
    await toldLater();
    await masha.post('/quiet-hours', { enabled: true, starts: '11:00', ends: '13:00', timeZone: 'UTC' });
    await guest.post(`/matches/${id}/messages`, { text: 'Your move!', phrase: 'yourMove' });
    await guest.post(`/matches/${id}/messages`, { text: 'Which school?' });
    await host.as({ id: 'vera', role: 'admin' }).post('/admin/children', { id: 'masha', name: 'masha' });
    expect(await toldLater(HOUR)).toEqual(['masha: Tom: Твой ход!']);
  });

  test('a room is told once somebody has come in, to those who have not', async () => {
    await subscribe(vera, 'vera');
    const { code } = (await vera.post('/rooms')).body;
    expect(await toldLater(2 * MINUTE)).toEqual([]);
    await vera.post(`/rooms/${code}/join`, { watching: false });
    await host.as('a').post(`/rooms/${code}/join`, { watching: false });
    await told();
    expect(await toldLater(MINUTE)).toEqual(['ilya: Already in the room: vera and a. Join in!']);
  });

  test('a child’s request for more time goes once to each admin, and not to a former one', async () => {
    const parent = host.as({ id: 'vera', role: 'admin' });
    await subscribe(parent, 'vera');
    for (const id of ['pavel', 'olga']) await subscribe(host.as({ id, role: 'admin' }), id);
    await subscribe(host.as('olga'), 'olga');
    await parent.post('/admin/children', { id: 'masha', name: 'masha' });
    await parent.post('/admin/children/masha/limits', { limits: LIMITS });
    for (let count = 0; count < 2; count++) await host.as('masha').post('/playtime/request');
    expect((await toldLater()).sort()).toEqual(
      ['pavel', 'vera'].map((id) => `${id}: masha asks for more time`),
    );
  });

  test('one device that fails is tried again alone; 404 and 410 end it; a redirect is not followed', async () => {
    const failures = { busy: 503, unknown: 404, gone: 410, moved: 307 };
    for (const [device, status] of Object.entries(failures)) {
      await subscribe(ilya, device, { lang: 'ru' });
      service.answers.set(device, status);
    }
    await inviteToMatch(host);
    expect(await told()).toEqual(['ilya: vera invites you to play']);
    const admin = host.as({ id: 'root', role: 'admin' });
    expect((await admin.get('/admin/channels')).body.push).toMatchObject({
      waiting: 1,
      members: expect.arrayContaining([{ name: 'ilya', devices: 3 }]),
    });
    expect((await admin.get('/admin/events?event=push')).body.events).toMatchObject([
      { detail: expect.stringContaining('answered 307') },
    ]);
    service.answers.clear();
    expect(await toldLater(MINUTE)).toEqual(['busy: vera приглашает вас сыграть']);
  });

  test('a browser that another member signs in on is theirs alone, and old devices make way', async () => {
    const subscription = await subscribe(ilya, 'laptop');
    await offer(vera, subscription);
    await inviteToMatch(host);
    expect(await told()).toEqual(['ilya: vera invites you to play']);
    for (let count = 0; count < MAX_SUBSCRIPTIONS; count++) await subscribe(ilya, 'spare');
    await inviteToMatch(host);
    expect(await told()).toEqual(Array(MAX_SUBSCRIPTIONS).fill('spare: vera invites you to play'));
  });

  test('an address that is no browser’s push service, or a key that is none, is refused and not stored', async () => {
    const { endpoint, keys } = service.subscribe('never', await keyFor(vera));
    const before = await rows('push_subscriptions');
    for (const other of [
      ...['http://push.example/a', 'https://push.example/a', 'file:///a', 'a', host.url],
      ...['https://fcm.googleapis.com.example/a', 'https://fcm.googleapis.com@push.example/a'],
    ])
      expect(outcome(await offer(vera, { endpoint: other, keys }))).toEqual([400, 'unknown-push-service']);
    const offCurve = { ...keys, p256dh: `B${'A'.repeat(86)}` };
    expect(outcome(await offer(vera, { endpoint, keys: offCurve }))).toEqual([400, 'bad-push-key']);
    expect((await offer(vera, { endpoint, keys }, { timeZone: 'Mars/Base' })).status).toBe(400);
    expect(await rows('push_subscriptions')).toEqual(before);

    const plain = await startTestHost();
    expect(outcome(await offer(plain.as('vera'), { endpoint, keys }))).toEqual([400, 'unknown-push-service']);
    await plain.stop();
  });
});

describe('in a household', () => {
  const DOOR = '/api/household';
  let vera, ilya, olga;
  const invite = async (to) => (await vera.browser.post('/matches', { ...DOTS, opponent: to })).body.id;
  beforeEach(async () => {
    await start({ GATEWAY_SECRET: '' });
    vera = await setUpAdmin(host);
    ilya = await addAndJoin(host, vera.browser, 'Ilya');
    olga = await addAndJoin(host, vera.browser, 'Olga');
    const bystander = await addAndJoin(host, vera.browser, 'Bystander');
    await useMarker(vera.browser, bystander, bystander.browser);
  });
  afterEach(stop);

  test('notices are in the member’s language, and end with a sign-out or a removal', async () => {
    const second = await joinBy(host, await linkFor(ilya.browser, ilya.id));
    await subscribe(ilya.browser, 'phone');
    await subscribe(second.browser, 'laptop');
    await ilya.browser.send('PATCH', `${DOOR}/members/${ilya.id}`, { lang: 'fa' });
    await second.browser.post('/api/auth/logout');
    await invite(ilya);
    expect(await told()).toEqual(['phone: Vera شما را به بازی دعوت می‌کند']);
    await vera.browser.send('DELETE', `${DOOR}/members/${ilya.id}`);
    expect(await rows('push_subscriptions')).toHaveLength(1);
  });

  test('a shared tablet gets only its player’s notices, and no message’s words', async () => {
    const tablet = ilya.browser;
    const subscription = await subscribe(tablet, 'tablet');
    await tablet.post(`${DOOR}/join`, { token: await linkFor(olga.browser, olga.id), share: true });
    await offer(tablet, subscription);
    await invite(ilya);
    expect(await told()).toEqual([]);
    const id = await invite(olga);
    expect(await told()).toEqual(['tablet: Vera invites you to play']);
    await olga.browser.post(`/matches/${id}/accept`);
    await vera.browser.post(`/matches/${id}/messages`, { text: 'The present is in the attic' });
    expect(await toldLater()).toEqual(['tablet: Vera has sent you a message']);

    expect((await tablet.post('/push/unsubscribe', subscription)).body).toEqual({ stillUsed: true });
    await tablet.post(`${DOOR}/device/switch`, { member: ilya.id });
    await invite(ilya);
    expect(await told()).toEqual(['tablet: Vera invites you to play']);
  });

  test('a restore leaves the key and the subscriptions as they are today', async () => {
    const key = await keyFor(ilya.browser);
    const ended = await subscribe(olga.browser, 'olga');
    const backup = await (await vera.browser.fetch('GET', '/admin/backup')).blob();
    await olga.browser.post('/push/unsubscribe', ended);
    await subscribe(ilya.browser, 'ilya');
    expect((await vera.browser.post('/admin/restore', backup)).status).toBe(200);
    await host.restart();
    expect(await keyFor(ilya.browser)).toBe(key);
    await invite(olga);
    await invite(ilya);
    expect(await told()).toEqual(['ilya: Vera invites you to play']);
  });

  test('a first device makes the night quiet in its own zone, and an admin’s test comes all the same', async () => {
    const test = async () => (await vera.browser.post('/admin/channels/test', { channel: 'push' })).body;
    expect(await test()).toEqual({ sent: 0 });
    await subscribe(vera.browser, 'vera', { timeZone: 'Pacific/Auckland' });
    await subscribe(vera.browser, 'vera', { timeZone: 'UTC' });
    const { hours } = (await vera.browser.get('/quiet-hours')).body;
    expect(hours).toEqual({ enabled: true, starts: '22:00', ends: '08:00', timeZone: 'Pacific/Auckland' });
    expect(await test()).toEqual({ sent: 1 });
    expect(await told()).toEqual(['vera: This is a test. Notices reach you.']);
    service.answers.set('vera', 403);
    expect(await test()).toEqual({ sent: 0, error: expect.stringContaining('answered 403') });
  });
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/fcm/send/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://user@web.push.apple.com/a', false],
  ['https://notpush.apple.com/a', false],
  ['https://storage.googleapis.com/a', false],
])('%s is a push service: %s', (endpoint, verdict) => {
  expect(isPushService(endpoint)).toBe(verdict);
});

test.each([
  ['2026-01-15T05:59Z', true],
  ['2026-01-15T06:00Z', false],
  ['2026-07-15T04:59Z', true],
  ['2026-07-15T05:00Z', false],
  ['2026-07-15T19:59Z', false],
  ['2026-07-15T22:00Z', true],
])('from ten to seven in Berlin, %s is quiet: %s', (date, verdict) => {
  const hours = { enabled: true, starts: '22:00', ends: '07:00', timeZone: 'Europe/Berlin' };
  expect(isQuiet(hours, Date.parse(date))).toBe(verdict);
  expect(isQuiet({ ...hours, starts: '07:00', ends: '22:00' }, Date.parse(date))).toBe(!verdict);
});
