import { once } from 'node:events';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import { readConfig } from '../config/config.js';
import { setUpAdmin, startHousehold, tokenIn } from '../testing/household.js';
import { startTlsProxy } from '../testing/tls-proxy.js';

// Addresses set aside for documentation. They appear only as text in headers and settings.
const CLAIMED = '203.0.113.9';

let host, proxy;
afterEach(async () => {
  await proxy?.stop();
  await host?.stop();
  host = proxy = undefined;
});

async function overTls(path, headers = {}, body = undefined) {
  const method = body ? 'POST' : 'GET';
  const sent = request(proxy.origin + path, {
    method,
    ca: proxy.cert,
    agent: false,
    headers: { 'Content-Type': 'application/json', ...headers },
  });
  const [answer] = await once(sent.end(JSON.stringify(body)), 'response');
  return {
    status: answer.statusCode,
    cookie: answer.headers['set-cookie']?.[0],
    body: JSON.parse(await text(answer)),
  };
}

const loggedAddress = () => JSON.parse(host.logLines.at(-1)).ip;

test('behind a trusted HTTPS proxy, cookies are __Host- ones and links have the browser’s address', async () => {
  host = await startHousehold({ TRUST_PROXY: 'loopback' });
  proxy = await startTlsProxy(host.url);
  const csrf = (await overTls('/api/household/status')).cookie;
  expect(csrf).toMatch(/^__Host-isputnik_csrf=[\w-]+; path=\/; max-age=34560000; samesite=lax; secure$/);
  const headers = { Cookie: csrf.split(';')[0], 'X-CSRF-Token': csrf.split(/[=;]/)[1], Origin: proxy.origin };
  const setup = { token: tokenIn(host.greeting.join()), name: 'Vera' };
  const session = (await overTls('/api/household/setup', headers, setup)).cookie;
  expect(session).toMatch(/^__Host-isputnik_games_session=.*; secure; httponly$/);

  const Cookie = `${headers.Cookie}; ${session.split(';')[0]}`;
  const added = await overTls('/api/household/members', { ...headers, Cookie }, { name: 'Ilya' });
  expect(added.body.link.url.startsWith(`${proxy.origin}/games/join/`)).toBe(true);
  expect((await overTls('/games/api/me', { Cookie: Cookie.replaceAll('__Host-', '') })).status).toBe(401);
});

test('the visitor is the last address that a trusted proxy names, whatever they claim before it', async () => {
  host = await startHousehold({ TRUST_PROXY: '127.0.0.1, 198.51.100.0/24' });
  proxy = await startTlsProxy(host.url);
  await overTls('/games/api/health', { 'X-Forwarded-For': `192.0.2.1, ${CLAIMED}, 198.51.100.7` });
  expect(loggedAddress()).toBe(CLAIMED);
  await overTls('/games/api/health', { 'X-Forwarded-For': '<nonsense>' });
  expect(loggedAddress()).toBe('127.0.0.1');
});

test.each(['', '198.51.100.7'])(
  'with TRUST_PROXY=%s, forwarding headers from here count for nothing',
  async (list) => {
    host = await startHousehold({ TRUST_PROXY: list });
    const { headers } = await host
      .client()
      .get('/me', { 'X-Forwarded-For': CLAIMED, 'X-Forwarded-Proto': 'https' });
    expect([loggedAddress(), headers.get('Set-Cookie').split('=')[0]]).toEqual([
      '127.0.0.1',
      'isputnik_csrf',
    ]);
  },
);

test('with APP_URL, every link points there', async () => {
  host = await startHousehold({ APP_URL: 'https://Games.example.org/games/' });
  const { browser, id } = await setUpAdmin(host);
  const guest = { game: 'dots', options: { size: 10 }, guestName: 'Tom' };
  const links = [
    host.greeting.find((line) => line.includes('/setup/')),
    (await browser.post(`/api/household/members/${id}/links`)).body.url,
    (await browser.post('/api/games/guest-invites', guest)).body.url,
    (await browser.post('/api/household/codes')).body.url,
  ];
  for (const link of links) expect(link).toMatch(/^https:\/\/games\.example\.org\/games\/[a-z-]+[/#][\w-]+$/);
});

test.each([
  ['APP_URL', 'games.example.org'],
  ['APP_URL', 'https://example.org/family'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '1'],
])('%s=%s stops the start', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});
