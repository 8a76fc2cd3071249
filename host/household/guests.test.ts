import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { DAY, MINUTE } from '../support/time.js';
import { addAndJoin, outcome, setUpAdmin, startHousehold } from '../testing/household.js';

const INVITES = '/api/games/guest-invites';
const DOTS = { game: 'dots', options: { size: 10 } };

let host, vera, ilya, made, guest;
const mint = (fields = {}) => ilya.browser.post(INVITES, { ...DOTS, seat: 1, guestName: ' Tom ', ...fields });
const open = (browser, url = made.url, headers = {}) => browser.get(new URL(url).pathname, headers);
const listed = async () => (await ilya.browser.get(`${INVITES}?match=${made.match.id}`)).body.invites;

beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
  made = (await mint()).body;
  guest = host.client();
});
afterEach(() => host.stop());

test('a link leads its guest to one match, and to nothing else', async () => {
  const path = `/matches/${made.match.id}`;
  await open(host.client(), made.url, { 'User-Agent': 'TelegramBot (like TwitterBot)' });
  expect(await listed()).toMatchObject([{ state: 'live', openedCount: 0, createdBy: { name: 'Ilya' } }]);
  expect((await open(guest, `${made.url}).`)).headers.get('Location')).toBe(`/games/dots/m/${made.match.id}`);
  expect(await listed()).toMatchObject([{ openedCount: 1, lastIp: '127.0.0.1' }]);
  expect((await guest.get('/me')).body.user).toMatchObject({
    name: 'Tom',
    role: 'guest',
    guestMatch: made.match.id,
  });
  expect(outcome(await guest.post(`${path}/accept`, {}, { 'X-CSRF-Token': '' }))).toEqual([403, 'csrf']);
  await guest.post(`${path}/accept`);
  expect((await guest.post(`${path}/moves`, { move: { x: 1, y: 1 }, moveCount: 0 })).status).toBe(200);

  const other = (await mint()).body.match.id;
  for (const elsewhere of [
    `/matches/${other}`,
    '/stats',
    '/api/games/members',
    INVITES,
    '/api/household/devices',
  ]) {
    expect(outcome(await guest.get(elsewhere))).toEqual([403, 'guest-refused']);
  }
  expect((await vera.browser.get('/admin/events?event=guest.refused')).body.total).toBe(5);
  expect(host.logLines.join()).not.toContain(made.url.split('/').at(-1));
});

test('an invitation sent again under its key gives the same match, and a link that works', async () => {
  const key = 'sent-twice';
  const first = await mint({ key, days: 1 });
  const again = await mint({ key, days: 1 });
  expect([first.status, again.status]).toEqual([201, 200]);
  expect(again.body).toMatchObject({
    match: { id: first.body.match.id },
    invite: { id: first.body.invite.id },
  });
  const { createdAt, expiresAt } = again.body.invite;
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBeLessThan(2 * DAY);
  await open(guest, again.body.url);
  expect((await guest.get('/me')).body.user.guestMatch).toBe(first.body.match.id);

  const together = await Promise.all([mint({ key: 'both-at-once' }), mint({ key: 'both-at-once' })]);
  expect(together.map(({ status }) => status).sort()).toEqual([200, 201]);
  expect((await ilya.browser.get(INVITES)).body.invites).toHaveLength(3);
  expect((await vera.browser.post(INVITES, { ...DOTS, guestName: 'Ann', key })).status).toBe(201);
});

test('a member who opens a link stays who they are', async () => {
  expect((await open(ilya.browser)).status).toBe(302);
  expect(ilya.browser.cookies.has('isputnik_guest')).toBe(false);
  expect(await listed()).toMatchObject([{ openedCount: 0 }]);
});

test('renewing and revoking end the old link and its stream at once', async () => {
  const path = `${INVITES}/${made.invite.id}`;
  await open(guest);
  let stream = await guest.stream();
  expect((await vera.browser.post(`${path}/renew`)).status).toBe(404);
  const renewed = (await ilya.browser.post(`${path}/renew`)).body;
  expect(await stream.next('match')).toBeUndefined();
  expect(await guest.get('/me')).toMatchObject({ status: 401, body: { guest: true } });
  expect(await open(guest)).toMatchObject({ status: 410, body: expect.stringContaining('<html') });

  await open(guest, renewed.url);
  expect((await guest.get('/me')).body.user.id).toBe(made.invite.guestId);
  stream = await guest.stream();
  const olga = await addAndJoin(host, vera.browser, 'Olga');
  expect((await olga.browser.send('DELETE', path)).status).toBe(404);
  expect((await vera.browser.get('/api/household/guest-links')).body.invites).toHaveLength(1);
  expect((await vera.browser.send('DELETE', path)).body.invite.state).toBe('revoked');
  expect(await stream.next('match')).toBeUndefined();
  expect((await guest.get('/me')).status).toBe(401);
  expect(outcome(await ilya.browser.post(`${path}/renew`))).toEqual([409, 'link-revoked']);
});

test('a new link keeps its invitation open as long as itself, and is refused once that has ended', async () => {
  const renew = () => ilya.browser.post(`${INVITES}/${made.invite.id}/renew`);
  host.advance(13 * DAY);
  const { url } = (await renew()).body;
  await host.restart(13 * DAY);
  await open(guest, url);
  expect((await guest.get(`/matches/${made.match.id}`)).body.status).toBe('invited');
  host.advance(DAY);
  expect(outcome(await renew())).toEqual([409, 'match-closed']);
  expect(await listed()).toMatchObject([{ state: 'expired' }]);
});

test('a stream that was opened just before its link expires hears nothing after that', async () => {
  const { url, match } = (await mint({ days: 1 })).body;
  await open(guest, url);
  host.advance(DAY - MINUTE);
  const stream = await guest.stream();
  host.advance(MINUTE);
  await ilya.browser.post(`/matches/${match.id}/cancel`);
  expect(await stream.next('match')).toBeUndefined();
});

test('a link expires, and is swept 30 days later', async () => {
  await open(guest, (await mint({ days: 1 })).body.url);
  host.advance(DAY);
  expect((await guest.get('/me')).body.guest).toBe(true);
  host.advance(42 * DAY);
  await host.restart();
  expect(await listed()).toMatchObject([{ state: 'expired' }]);
  host.advance(2 * DAY);
  await host.restart();
  expect(await listed()).toEqual([]);
});

test('a refused match leaves no link, and both minting and guessing are limited', async () => {
  for (const fields of [{ game: 'poker' }, { options: { size: 3 } }, { guestName: ' ' }, { days: 2 }]) {
    expect((await mint(fields)).status).toBe(400);
  }
  expect((await ilya.browser.get(INVITES)).body.invites).toHaveLength(1);
  expect((await Promise.all(range(8).map(() => mint()))).filter(({ status }) => status === 429)).toHaveLength(
    1,
  );
  const guesses = await Promise.all(range(11).map((each) => guest.get(`/games/guest/guess${each}`)));
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(10);
});

test('revoking a link withdraws its invitation, or ends its match', async () => {
  const begun = (await mint()).body;
  await open(guest, begun.url);
  await guest.post(`/matches/${begun.match.id}/accept`);
  for (const { invite } of [made, begun]) await vera.browser.send('DELETE', `${INVITES}/${invite.id}`);
  expect((await ilya.browser.get(`/matches/${made.match.id}`)).body.status).toBe('cancelled');
  expect((await ilya.browser.get('/matches')).body.matches).toMatchObject([
    { status: 'finished', winner: 1 },
  ]);
});

test('a match that was left open under a revoked link ends at the next start', async () => {
  const revoked = { revoked_at: made.invite.createdAt };
  await host.services.db.write((trx) => trx('household_guest_links').update(revoked));
  await host.restart();
  expect((await ilya.browser.get(`/matches/${made.match.id}`)).body.status).toBe('cancelled');
});

test('a guest with two invitations plays both, and keeps one when the other ends', async () => {
  const second = (await mint({ guestName: 'Thomas' })).body;
  for (const { url } of [made, second]) await open(guest, url);
  const stream = await guest.stream(`?match=${made.match.id}`);
  for (const { match } of [second, made]) {
    await guest.post(`/matches/${match.id}/accept`);
    const move = { move: { x: 1, y: 1 }, moveCount: 0 };
    expect((await guest.post(`/matches/${match.id}/moves`, move)).status).toBe(200);
  }
  expect((await stream.next('match')).id).toBe(made.match.id);
  const meIn = ({ match }) => guest.get('/me', { 'X-Guest-Match': match.id });
  expect((await meIn(made)).body).toMatchObject({
    user: { name: 'Tom' },
    otherMatches: [{ id: second.match.id, game: 'dots', from: 'Ilya' }],
  });
  await ilya.browser.post(`${INVITES}/${second.invite.id}/renew`);
  expect(outcome(await meIn(second))).toEqual([401, 'guest-link-dead']);
  expect((await guest.get('/me')).body.user.name).toBe('Tom');
});
