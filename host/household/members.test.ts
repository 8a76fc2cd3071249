import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import {
  addAndJoin,
  joinBy,
  linkFor,
  outcome,
  setUpAdmin,
  startHousehold,
  tokenIn,
} from '../testing/household.js';
import { runBin } from '../testing/process.js';

let host, vera, ilya;
beforeEach(async () => {
  host = await startHousehold();
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});
afterEach(() => host.stop());

const pathOf = ({ id }) => `/api/household/members/${id}`;
const change = (by, member, fields) => by.browser.send('PATCH', pathOf(member), fields);
const remove = (by, member) => by.browser.send('DELETE', pathOf(member));
const userOf = async ({ browser }) => (await browser.get('/me')).body.user;
const roster = async ({ browser }) => (await browser.get('/api/household/members')).body.members;
const invite = async (from, opponent) =>
  (
    await from.browser.post('/matches', {
      game: 'dots',
      options: { size: 10 },
      opponent: { id: opponent.id, name: opponent.name },
    })
  ).body;

test('a member’s language and theme follow them to every device, and the rest is an admin’s to change', async () => {
  const tablet = await joinBy(host, await linkFor(ilya.browser, ilya.id));
  expect((await change(ilya, ilya, { lang: 'ru', theme: 'orbit' })).status).toBe(200);
  expect(await userOf(tablet)).toMatchObject({ lang: 'ru', theme: 'orbit' });
  expect((await change(ilya, ilya, {})).status).toBe(200);
  expect((await change(ilya, ilya, { theme: '"><b>' })).status).toBe(400);
  for (const [member, fields] of [
    [ilya, { role: 'admin' }],
    [ilya, { name: 'King' }],
    [vera, { lang: 'ru' }],
  ]) {
    expect(outcome(await change(ilya, member, fields))).toEqual([403, 'admins-only']);
  }
  expect((await remove(ilya, vera)).status).toBe(403);
});

test('a new name shows in old matches at once, and must be free', async () => {
  const { id } = await invite(vera, ilya);
  expect(outcome(await change(vera, ilya, { name: ' VERA ' }))).toEqual([409, 'name-taken']);
  await change(vera, ilya, { name: 'Илюша 🚀' });
  expect((await vera.browser.get(`/matches/${id}`)).body.players[1].name).toBe('Илюша 🚀');
});

test('there is always an admin, even when two demote each other at once', async () => {
  expect(outcome(await change(vera, vera, { role: 'member' }))).toEqual([409, 'last-admin']);
  expect(outcome(await remove(vera, vera))).toEqual([409, 'last-admin']);
  await change(vera, ilya, { role: 'admin' });
  await Promise.all([change(vera, ilya, { role: 'member' }), change(ilya, vera, { role: 'member' })]);
  expect([(await userOf(vera)).role, (await userOf(ilya)).role].sort()).toEqual(['admin', 'member']);
});

test('removing a member ends their sessions, links, guests and open matches, and frees the name', async () => {
  const [playing, waiting] = [await invite(vera, ilya), await invite(ilya, vera)];
  await ilya.browser.post(`/matches/${playing.id}/accept`);
  const guest = host.client();
  const guestInvite = { game: 'dots', options: { size: 10 }, guestName: 'Tom' };
  await guest.get(
    new URL((await ilya.browser.post('/api/games/guest-invites', guestInvite)).body.url).pathname,
  );
  const [token, streams] = [
    await linkFor(ilya.browser, ilya.id),
    [await ilya.browser.stream(), await guest.stream()],
  ];

  expect((await remove(vera, ilya)).status).toBe(200);
  for (const stream of streams) expect(await stream.next('resync')).toBeUndefined();
  for (const browser of [ilya.browser, guest]) expect((await browser.get('/me')).status).toBe(401);
  await expect(joinBy(host, token)).rejects.toThrow('410');
  expect((await vera.browser.get(`/matches/${playing.id}`)).body).toMatchObject({
    winner: 0,
    finishReason: 'resigned',
    players: [{ name: 'Vera' }, { name: 'Ilya' }],
  });
  expect((await vera.browser.get(`/matches/${waiting.id}`)).body.status).toBe('cancelled');
  expect(outcome(await vera.browser.post(`/matches/${playing.id}/rematch`))).toEqual([400, 'not-on-roster']);
  expect((await addAndJoin(host, vera.browser, 'Ilya')).id).not.toBe(ilya.id);
});

test('admin-link lets a locked-out admin back in while the host runs', async () => {
  await vera.browser.post('/api/auth/logout', {}, { 'X-Last-Admin-Device': 'give-up' });
  const env = { DB_PATH: host.services.config.dbPath, APP_URL: 'https://games.example.org' };
  const made = await runBin(env, 'admin-link').ended;
  expect(made.stdout).toContain('https://games.example.org/games/join/');
  expect(await userOf(await joinBy(host, tokenIn(made.stdout)))).toMatchObject({
    id: vera.id,
    role: 'admin',
  });
  expect(await runBin(env, 'admin-link', 'Ilya').ended).toMatchObject({
    code: 1,
    stderr: 'No admin is called "Ilya". The admins are: Vera.\n',
  });
});

describe('a restore', () => {
  const backup = async () => (await vera.browser.fetch('GET', '/admin/backup')).blob();
  const restore = async ({ browser }, file) =>
    expect((await browser.post('/admin/restore', file, { 'Content-Type': file.type })).status).toBe(200);

  test('locks nobody out and lets nobody back in', async () => {
    const olga = await addAndJoin(host, vera.browser, 'Olga');
    const { id } = await invite(vera, olga);
    const file = await backup();
    await remove(vera, ilya);
    await change(vera, olga, { name: 'Бабушка' });
    const baby = await addAndJoin(host, vera.browser, 'Baby');
    await restore(vera, file);
    expect((await roster(vera)).map(({ name }) => name)).toEqual(['Vera', 'Бабушка', 'Baby']);
    expect((await vera.browser.get(`/matches/${id}`)).body.players[1].name).toBe('Бабушка');
    expect([await userOf(ilya), (await userOf(baby)).name]).toEqual([undefined, 'Baby']);
  });

  test('ends the matches of someone removed since, as the removal did', async () => {
    const [playing, invited] = [await invite(vera, ilya), await invite(ilya, vera)];
    await ilya.browser.post(`/matches/${playing.id}/accept`);
    const file = await backup();
    await remove(vera, ilya);
    await restore(vera, file);
    const read = async ({ id }) => (await vera.browser.get(`/matches/${id}`)).body;
    expect(await read(playing)).toMatchObject({ finishReason: 'resigned', winner: 0 });
    expect((await read(invited)).status).toBe('cancelled');
  });

  test.each([
    ['first page', 0],
    ['later pages', 0.5],
  ])('by command replaces a database whose %s cannot be read, and all stay signed in', async (_, from) => {
    const match = await invite(vera, ilya);
    const { dbPath } = host.services.config;
    const file = join(host.folder, 'saved.sqlite');
    writeFileSync(file, Buffer.from(await (await backup()).arrayBuffer()));
    await host.restart(0, async () => {
      const bytes = readFileSync(dbPath);
      writeFileSync(dbPath, bytes.fill(7, Math.floor(bytes.length * from)));
      const run = (from) => runBin({ DB_PATH: dbPath }, 'restore', from).ended;
      expect(await run(dbPath)).toMatchObject({ code: 1, stderr: expect.stringContaining('Cannot restore') });
      const { code, stdout } = await run(file);
      expect(code).toBe(0);
      expect(readFileSync(/kept as (.*)/.exec(stdout)[1]).equals(bytes)).toBe(true);
    });
    expect(await userOf(vera)).toMatchObject({ id: vera.id, role: 'admin' });
    expect((await ilya.browser.post(`/matches/${match.id}/accept`)).body.status).toBe('playing');
  });

  test('onto a new host gives the new admin their old games, and the others no way in yet', async () => {
    const gone = await addAndJoin(host, vera.browser, 'Gone');
    await change(vera, ilya, { role: 'admin', lang: 'ru' });
    await invite(gone, ilya);
    await remove(vera, gone);
    const [match, file] = [await invite(vera, ilya), await backup()];
    await host.stop();
    host = await startHousehold();
    const again = await setUpAdmin(host, 'vera');
    await again.browser.post(`${pathOf(again)}/pin`, { pin: '2580' });
    await restore(again, file);
    expect(await roster(again)).toMatchObject([
      { name: 'vera', id: vera.id, role: 'admin', devices: 1, hasPin: true },
      { name: 'Ilya', id: ilya.id, role: 'member', lang: 'ru', devices: 0 },
    ]);
    expect((await again.browser.get('/matches')).body.matches).toMatchObject([{ id: match.id }]);
    await again.browser.post('/admin/restore/undo');
    expect(await userOf(again)).toMatchObject({ id: again.id, role: 'admin' });
  });
});

test('a known device costs no query, until something is written', async () => {
  await userOf(ilya);
  // His first visit was itself written down.
  await userOf(ilya);
  const queries = [];
  host.services.db.read.on('query', ({ sql }) => queries.push(sql));
  // An address with no route has no queries of its own, and answers 404 only to someone who is known.
  expect([(await ilya.browser.get('/nowhere')).status, queries]).toEqual([404, []]);
  await remove(vera, ilya);
  expect((await ilya.browser.get('/me')).status).toBe(401);
});
