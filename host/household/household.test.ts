import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { DAY, HOUR } from '../support/time.js';
import { gatewayHeaders } from '../testing/client.js';
import {
  addAndJoin,
  linkFor,
  newBrowser,
  outcome,
  setUpAdmin,
  startHousehold,
  tokenIn,
} from '../testing/household.js';

let host;
beforeEach(async () => void (host = await startHousehold()));
afterEach(() => host.stop());

const printedToken = () => tokenIn(host.greeting.join('\n'));
const spend = async (route, body) => (await newBrowser(host)).post(`/api/household/${route}`, body);

describe('the set-up link', () => {
  test('is fresh at each start until someone uses it', async () => {
    const first = printedToken();
    expect(host.greeting).toContain(`${host.url}/games/setup/${first}`);
    expect(host.greeting.at(-1)).toMatch(/^[█▀▄ \n]+$/);
    await host.restart();
    expect(outcome(await spend('setup', { token: first, name: 'Late' }))).toEqual([410, 'link-expired']);
    const { browser } = await setUpAdmin(host, '  Мама  🌻 ');
    await host.restart();
    expect(host.greeting).toEqual([]);
    expect((await browser.get('/me')).body).toMatchObject({
      auth: 'household',
      user: { name: 'Мама 🌻', role: 'admin' },
    });
  });

  test('is not spent by opening it, a preview or a bad name, and makes one admin in a race', async () => {
    const token = printedToken();
    await host.client().get(`/games/setup/${token}`);
    expect((await spend('preview', { token })).body.kind).toBe('setup');
    expect((await spend('setup', { token, name: ' ' })).status).toBe(400);
    expect((await spend('join', { token })).status).toBe(404);
    const answers = await Promise.all(['Vera', 'Olga'].map((name) => spend('setup', { token, name })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
    expect((await host.client().get('/api/household/status')).body).toEqual({ hasAdmin: true });
  });
});

describe('a family', () => {
  let admin;
  beforeEach(async () => void (admin = await setUpAdmin(host)));

  test('adds a child, who joins and is invited under the roster’s name', async () => {
    const { status, body } = await admin.browser.post('/api/household/members', { name: 'Илья', lang: 'ru' });
    expect([status, body.member.devices]).toEqual([201, 0]);
    expect(body.link.url.startsWith(`${host.url}/games/join/`)).toBe(true);
    expect(atob(body.link.qr.replace('data:image/svg+xml;base64,', ''))).toMatch(/^<svg/);
    const invite = (id) =>
      admin.browser.post('/matches', {
        game: 'dots',
        options: { size: 10 },
        opponent: { id, name: 'Wrong' },
      });
    expect((await invite(body.member.id)).body.players[1].name).toBe('Илья');
    expect(outcome(await invite('stranger'))).toEqual([400, 'not-on-roster']);

    const [phone, token] = [await newBrowser(host), tokenIn(body.link.url)];
    expect((await spend('preview', { token })).body).toMatchObject({
      kind: 'join',
      member: { name: 'Илья' },
      lang: 'ru',
    });
    expect((await spend('setup', { token, name: 'Usurper' })).status).toBe(404);
    const joined = await phone.post('/api/household/join', { token });
    expect(joined.headers.get('Set-Cookie')).toMatch(/samesite=lax; httponly$/);
    expect((await phone.get('/summary')).body.counts.invitations).toBe(1);
    expect((await phone.get('/api/games/members')).body.members.map(({ name }) => name)).toEqual([
      'Vera',
      'Илья',
    ]);
    expect((await admin.browser.get('/api/household/members')).body.members[1].devices).toBe(1);
    expect(outcome(await spend('join', { token }))).toEqual([410, 'link-used']);
    expect(outcome(await admin.browser.post('/api/household/members', { name: 'илья' }))).toEqual([
      409,
      'name-taken',
    ]);
  });

  test('lets a member add only their own next device', async () => {
    const child = await addAndJoin(host, admin.browser, 'Ilya');
    expect((await spend('join', { token: await linkFor(child.browser, child.id) })).body.member.id).toBe(
      child.id,
    );
    expect((await child.browser.get('/me')).status).toBe(200);
    expect((await child.browser.post(`/api/household/members/${admin.id}/links`)).status).toBe(403);
    expect((await child.browser.post('/api/household/members', { name: 'Friend' })).status).toBe(403);
    expect((await admin.browser.post('/api/household/members/nobody/links')).status).toBe(404);
  });

  test('has links that last 24 hours, or until the next one', async () => {
    const [replaced, token] = [
      await linkFor(admin.browser, admin.id),
      await linkFor(admin.browser, admin.id),
    ];
    expect(outcome(await spend('join', { token: replaced }))).toEqual([410, 'link-expired']);
    host.advance(23.9 * HOUR);
    expect((await spend('preview', { token })).status).toBe(200);
    host.advance(0.1 * HOUR);
    expect(outcome(await spend('join', { token }))).toEqual([410, 'link-expired']);
  });

  test('lets nobody in without a session, whatever they send', async () => {
    const headers = { ...gatewayHeaders({ id: admin.id, role: 'admin' }), 'X-Isputnik-Gateway': '' };
    for (const Cookie of [`isputnik_dev_user=${admin.id}`, `isputnik_games_session=${admin.id}`]) {
      for (const path of ['/me', '/stream', '/nowhere', '/api/games/members', '/api/household/members']) {
        expect(outcome(await host.client({ ...headers, Cookie }).get(path))).toEqual([
          401,
          'household-signed-out',
        ]);
      }
    }
    expect((await host.client().post('/matches', {})).status).toBe(401);
  });

  test('refuses a write without the CSRF token', async () => {
    for (const path of ['/matches', '/api/auth/logout', '/api/household/join']) {
      for (const token of ['', 'another']) {
        expect(outcome(await admin.browser.post(path, {}, { 'X-CSRF-Token': token }))).toEqual([403, 'csrf']);
      }
    }
    expect(outcome(await host.client().post('/api/household/join', { token: 'x' }))).toEqual([403, 'csrf']);
  });

  test('signs a device out for good, and ends its stream', async () => {
    const stream = await admin.browser.stream();
    const Cookie = `isputnik_games_session=${admin.browser.cookies.get('isputnik_games_session')}`;
    expect((await host.client({ Cookie }).get('/me')).status).toBe(200);
    await admin.browser.post('/api/auth/logout', {}, { 'X-Last-Admin-Device': 'give-up' });
    expect(await stream.next('match')).toBeUndefined();
    expect((await host.client({ Cookie }).get('/me')).status).toBe(401);
  });

  test('keeps a session that is used, and ends one unused for 400 days', async () => {
    for (const [days, status] of [
      [399, 200],
      [399, 200],
      [401, 401],
    ]) {
      host.advance(days * DAY);
      await host.restart();
      expect((await admin.browser.get('/me')).status).toBe(status);
    }
  });

  test('allows ten wrong links a minute, and does not count right or old ones', async () => {
    const [old, token] = [await linkFor(admin.browser, admin.id), await linkFor(admin.browser, admin.id)];
    for (const each of range(12))
      expect((await spend('preview', { token: each % 2 ? old : token })).status).not.toBe(429);
    const guesses = await Promise.all(range(12).map((each) => spend('join', { token: `guess-${each}` })));
    expect(guesses.filter(({ status }) => status === 404)).toHaveLength(10);
    const late = await spend('join', { token });
    expect([late.status, Number(late.headers.get('Retry-After')) > 0]).toEqual([429, true]);
    expect((await admin.browser.get('/me')).status).toBe(200);
  });

  test('leaves no token in the log or the database', async () => {
    const token = await linkFor(admin.browser, admin.id);
    for (const path of [
      `/games/join/${token}`,
      `/games/?next=%2Fgames%2Fjoin%2F${token}`,
      `/games/jion/${token}`,
    ]) {
      await admin.browser.get(path);
    }
    const files = readdirSync(host.folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(host.folder, name), 'latin1'));
    const kept = [...host.logLines, ...files].join('\n');
    expect(kept).toContain('/games/join/…');
    for (const secret of [token, printedToken(), ...admin.browser.cookies.values()])
      expect(kept).not.toContain(secret);
  });
});

test('a page carries the gateway’s policy, and data a stricter one', async () => {
  const { headers } = await host.client().get('/me');
  const page = await host.client().get('/games');
  expect(page.headers.get('Content-Security-Policy')).toContain("script-src 'self';");
  const data = await host.client().get('/health');
  expect(data.headers.get('Content-Security-Policy')).toContain("default-src 'none';");
  const scripts = readdirSync(join(host.services.config.staticPath, 'static')).filter((name) =>
    name.endsWith('.js'),
  );
  for (const [start, policy] of [
    ['computer.worker', "script-src 'self';"],
    ['index', "default-src 'none';"],
  ]) {
    const script = await fetch(`${host.url}/games/static/${scripts.find((name) => name.startsWith(start))}`);
    expect(script.headers.get('Content-Security-Policy')).toContain(policy);
  }
  expect(page.headers.get('Referrer-Policy')).toBe('no-referrer');
  expect(headers.get('Set-Cookie')).toMatch(/^isputnik_csrf=(?!.*httponly)/);
});
