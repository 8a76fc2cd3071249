import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { GATEWAY_SECRET, gatewayHeaders } from '../testing/client.js';
import { startTestHost } from '../testing/test-host.js';

describe('behind the gateway', () => {
  let host;
  beforeAll(async () => void (host = await startTestHost()));
  afterAll(() => host.stop());

  function me(claims) {
    const headers = Object.entries(claims).map(([name, value]) => [`X-Isputnik-${name}`, value]);
    return host.client({ ...gatewayHeaders('vera'), ...Object.fromEntries(headers) }).get('/me');
  }

  test('noting a visit opens no table of the history', async () => {
    const { db, members } = host.services;
    const statements = [];
    const note = (query) => statements.push(query);
    db.read.on('query', note);
    await members.see({ id: 'oma', name: 'Oma' }).finally(() => db.read.off('query', note));
    const { sql, bindings } = statements.find((each) => each.sql.includes('members'));
    const plan = await db.read.raw(`EXPLAIN QUERY PLAN ${sql}`, bindings);
    expect(plan.map(({ detail }) => detail).join()).not.toMatch(/match_seats|records/);
  });

  test.each([
    { Gateway: '' },
    { Gateway: `${GATEWAY_SECRET}x` },
    { 'User-Id': '' },
    { 'User-Id': 'x'.repeat(65) },
    { 'User-Role': 'Admin' },
    { 'User-Id': 'guest_1' },
    { 'User-Role': 'guest', 'Guest-Match': 'abc' },
    { 'User-Role': 'guest', 'User-Id': 'guest_1' },
    { 'User-Role': 'guest', 'User-Id': 'guest_1', 'Guest-Match': 'a/b' },
  ])('%j is nobody', async (claims) => {
    expect((await me(claims)).status).toBe(401);
  });

  test.each([
    [
      { 'User-Id': 'system:backup', 'User-Role': 'admin', 'User-Name': '' },
      { name: 'system:backup', role: 'admin' },
    ],
    [{ 'User-Name': '%20%D0%AF%0Aya%20' }, { name: 'Я ya' }],
    [{ 'User-Name': '100%' }, { name: '100%' }],
    [{ 'User-Name': encodeURIComponent('🚀'.repeat(121)) }, { name: '🚀'.repeat(120) }],
    [
      { 'User-Lang': 'en-GB', 'User-Theme': 'plain-dark' },
      { lang: 'en-GB', theme: 'plain-dark' },
    ],
    [
      { 'User-Lang': 'RU', 'User-Theme': '<b>' },
      { lang: 'en', theme: 'minimalist' },
    ],
  ])('%j is read as %j', async (claims, user) => {
    expect((await me(claims)).body.user).toMatchObject(user);
  });

  test('only /health answers a stranger, and home’s own routes are not ours', async () => {
    expect((await host.client().get('/health')).body).toEqual({ ok: true, version: expect.any(String) });
    expect((await host.client().get('/nowhere')).status).toBe(401);
    expect((await host.as('vera').get('/api/household/status')).status).toBe(404);
  });

  test('the log trusts a forwarded address only with the secret, and never holds a secret or a cookie', async () => {
    const forwarded = { 'Client-Ip': '192.0.2.7', 'Request-Id': 'req-1' };
    await me(forwarded);
    expect(JSON.parse(host.logLines.at(-1))).toMatchObject({ user: 'vera', ip: '192.0.2.7', reqId: 'req-1' });
    await me({ ...forwarded, Gateway: 'wrong' });
    expect(JSON.parse(host.logLines.at(-1))).toMatchObject({ ip: '127.0.0.1', res: { statusCode: 401 } });
    await host.as('vera').get('/me', { Cookie: 'home=sign-in' });
    expect(host.logLines.join()).not.toMatch(new RegExp(`${GATEWAY_SECRET}|sign-in`));
  });

  test('a flood of strangers is counted in a bounded number of rows', async () => {
    const rejected = () =>
      host.services.db.read('events').where({ event: 'gateway.rejected' }).pluck('times');
    const earlier = (await rejected()).length;
    await Promise.all(range(130).map(() => host.client().get('/me')));
    const counts = await rejected();
    expect([counts.length, counts.reduce((a, b) => a + b)]).toEqual([120, earlier + 130]);
  });
});

describe('in development', () => {
  let host;
  beforeAll(
    async () => void (host = await startTestHost({ GATEWAY_SECRET: '', DEV_USER: 'dev:Dev:admin:ru:orbit' })),
  );
  afterAll(() => host.stop());

  test('a cookie switches among the made-up family', async () => {
    const who = async (id) => (await host.client({ Cookie: `isputnik_dev_user=${id}` }).get('/me')).body.user;
    const { members } = (await host.client().get('/api/games/members')).body;
    expect(members).toHaveLength(4);
    for (const member of members) expect(await who(member.id)).toMatchObject(member);
    expect(await who('unknown')).toEqual({
      id: 'dev',
      name: 'Dev',
      role: 'admin',
      lang: 'ru',
      theme: 'orbit',
    });
  });

  test.each([
    [{ Origin: 'http://localhost:5200', Host: 'localhost:5200' }, 200],
    [{ Origin: 'http://localhost.example' }, 401],
    [{ Origin: 'null' }, 401],
    [{ Host: 'games.example' }, 401],
    [{ 'X-Forwarded-For': '192.0.2.7' }, 401],
    [{ Forwarded: 'for=192.0.2.7' }, 401],
  ])('%j is answered %d', async (headers, status) => {
    // `fetch` will not send a Host header of our choosing.
    const response = await new Promise((resolve) => get(`${host.url}/games/api/me`, { headers }, resolve));
    expect(response.resume().statusCode).toBe(status);
  });
});
