import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { addAndJoin, outcome, setUpAdmin, startHousehold } from '../testing/household.js';
import { openRoom } from '../testing/rooms.js';
import { startTestHost } from '../testing/test-host.js';
import { AVATARS } from '../wire/index.js';

let host;
afterEach(() => host?.stop());

const avatarsSeenBy = async (client) => (await client.get('/me')).body.avatars;
const choose = (client, id, avatar) => client.post(`/members/${id}/avatar`, { avatar });

test('every avatar has a drawing, and every drawing a name', () => {
  const drawn = readdirSync(new URL('../../assets/art/avatars', import.meta.url));
  expect(drawn.sort()).toEqual(AVATARS.map((name) => `${name}.svg`).sort());
});

describe('behind the gateway', () => {
  test('those who have not chosen each have another avatar, which newcomers leave alone', async () => {
    host = await startTestHost();
    let known = {};
    for (const index of range(AVATARS.length)) {
      const avatars = await avatarsSeenBy(host.as(`member${index}`));
      expect(avatars).toMatchObject(known);
      known = avatars;
    }
    expect(Object.values(known).sort()).toEqual([...AVATARS].sort());
    expect(await avatarsSeenBy(host.as('late'))).toEqual({ ...known, late: expect.any(String) });
  });

  test('a member who has not come yet has the avatar that they will come with', async () => {
    host = await startTestHost();
    const { avatars } = (await host.as('vera').get('/me?also=ilya,vera,guest_1')).body;
    expect(Object.keys(avatars)).toEqual(['vera', 'ilya']);
    expect(Object.keys(await avatarsSeenBy(host.as('vera')))).toEqual(['vera']);
    expect(await avatarsSeenBy(host.as('ilya'))).toEqual(avatars);
  });

  test('a choice is told, kept, and held against others, and a lent avatar gives way to it', async () => {
    host = await startTestHost();
    const [vera, ilya] = [host.as('vera'), host.as('ilya')];
    const stream = await ilya.stream();
    const { ilya: lent } = await avatarsSeenBy(ilya);
    expect((await choose(vera, 'vera', lent)).status).toBe(200);
    expect(await stream.next('people')).toEqual({ changed: 'avatars' });
    await host.restart();
    const avatars = await avatarsSeenBy(ilya);
    expect(avatars.vera).toBe(lent);
    expect((await ilya.get('/members/ilya/avatar')).body).toEqual({ avatar: avatars.ilya, taken: [lent] });
    expect(avatars.ilya).not.toBe(lent);
    expect(outcome(await choose(ilya, 'ilya', lent))).toEqual([409, 'avatar-taken']);
    expect(outcome(await choose(ilya, 'vera', avatars.ilya))).toEqual([403, 'admins-only']);
    expect(outcome(await choose(ilya, 'ilya', '../logo'))).toEqual([400, 'invalid-request']);
  });

  test('presence follows the streams, and a big screen is nobody', async () => {
    host = await startTestHost();
    const vera = host.as('vera');
    const here = async () => (await vera.get('/presence')).body.here.sort();
    const [own, ilya] = await Promise.all([vera.stream(), host.as('ilya').stream()]);
    await host.as('olga').stream('?as=onlooker');
    expect(await here()).toEqual(['ilya', 'vera']);
    await ilya.close();
    do expect(await own.next('people')).toEqual({ changed: 'presence' });
    while ((await here()).includes('ilya'));
    expect(await here()).toEqual(['vera']);
  });
});

describe('in a household', () => {
  test('an admin chooses for a child who has never signed in, and a locked device shows it', async () => {
    host = await startHousehold();
    const { browser, id: admin } = await setUpAdmin(host);
    const { id } = (await browser.post('/api/household/members', { name: 'Mila' })).body.member;
    expect((await choose(browser, id, 'rabbit')).status).toBe(200);
    expect(outcome(await choose(browser, 'nobody', 'owl'))).toEqual([404, 'no-such-member']);
    await browser.post(`/api/household/members/${admin}/pin`, { pin: '2468' });
    await browser.post('/api/household/device/members', { member: id });
    await browser.post('/api/household/device/lock');
    expect((await browser.get('/api/household/device')).body.members[1]).toMatchObject({
      id,
      avatar: 'rabbit',
    });
  });

  test('someone who has left keeps their face in history, and no longer holds it', async () => {
    host = await startHousehold();
    const vera = await setUpAdmin(host);
    const ilya = await addAndJoin(host, vera.browser, 'Ilya');
    await choose(ilya.browser, ilya.id, 'fox');
    await vera.browser.fetch('DELETE', `/api/household/members/${ilya.id}`);
    await choose(vera.browser, vera.id, 'fox');
    expect(await avatarsSeenBy(vera.browser)).toEqual({ [vera.id]: 'fox', [ilya.id]: 'fox' });
  });

  test('a guest and a visitor learn only the avatars of their company, and nothing of who is here', async () => {
    host = await startHousehold();
    const vera = await setUpAdmin(host);
    const ilya = await addAndJoin(host, vera.browser, 'Ilya');
    const invite = { game: 'dots', options: { size: 10 }, seat: 0, guestName: 'Tom' };
    const { url } = (await ilya.browser.post('/api/games/guest-invites', invite)).body;
    const guest = host.client();
    await guest.get(new URL(url).pathname);
    const room = await openRoom(vera.browser, [vera.browser]);
    const visitor = await room.askToVisit(host, 'Ann');
    await vera.browser.post(`${room.path}/people/${visitor.id}/admit`);
    expect(Object.keys(await avatarsSeenBy(guest))).toEqual([ilya.id]);
    expect(Object.keys(await avatarsSeenBy(visitor.browser))).toEqual([vera.id]);

    const streams = await Promise.all(
      [guest, visitor.browser, vera.browser].map((client) => client.stream()),
    );
    for (const client of [guest, visitor.browser]) expect((await client.get('/presence')).status).toBe(403);
    await vera.browser.get('/presence');
    await choose(ilya.browser, ilya.id, 'owl');
    await ilya.browser.stream();
    while ((await streams[2].next('people')).changed !== 'presence');
    host.services.streams.end();
    for (const stream of streams.slice(0, 2)) expect(await stream.next('people')).toBeUndefined();
  });
});
