import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startTestHost } from '../testing/test-host.js';
import { startMatch } from '../testing/matches.js';

const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
const root = join(folder, 'client');
const SCRIPT = 'console.log("app")';
let host;

beforeAll(async () => {
  mkdirSync(join(root, 'static'), { recursive: true });
  writeFileSync(join(folder, 'private.txt'), 'private');
  writeFileSync(join(root, 'index.html'), 'shell 1');
  writeFileSync(join(root, 'static/app-a1.js'), SCRIPT);
  writeFileSync(join(root, 'static/app-a1.js.br'), brotliCompressSync(SCRIPT));
  writeFileSync(join(root, 'static/app-a1.js.gz'), gzipSync(SCRIPT));
  host = await startTestHost({ STATIC_PATH: root });
});
afterAll(async () => {
  await host.stop();
  rmSync(folder, { recursive: true });
});

describe('the client’s files', () => {
  const get = (path, headers) => host.client().get(path, headers);

  test.each([
    ['gzip, br', 'br'],
    ['gzip, br;q=0', 'gzip'],
    ['identity', null],
  ])('a hashed file is cached for good, and for "%s" is sent as %s', async (accepted, encoding) => {
    const { body, headers } = await get('/games/static/app-a1.js', { 'Accept-Encoding': accepted });
    expect([body, headers.get('Content-Encoding'), headers.get('Vary')]).toEqual([
      SCRIPT,
      encoding,
      'Accept-Encoding',
    ]);
    expect(headers.get('Content-Type')).toContain('javascript');
    expect(headers.get('Cache-Control')).toContain('immutable');
  });

  test('every page is the shell, revalidated by its content', async () => {
    const { body, headers } = await get('/games/dots/m/abc');
    expect([body, headers.get('Cache-Control')]).toEqual(['shell 1', 'no-cache']);
    const held = { 'If-None-Match': headers.get('ETag') };
    expect((await get('/games/', held)).status).toBe(304);
    writeFileSync(join(root, 'index.html'), 'shell 2');
    expect((await get('/games/', held)).body).toBe('shell 2');
  });

  test('a match’s link gets the shell that names the stage, where the client has one', async () => {
    writeFileSync(join(root, 'match.html'), 'shell for a match');
    expect((await get('/games/dots/m/abc')).body).toBe('shell for a match');
    expect((await get('/games/dots')).body).toMatch(/^shell \d$/);
  });

  test.each(['static/old-b2.js', 'static/', 'sw.js', '..%2fprivate.txt', 'static/%00.js', '/private.txt'])(
    '/games/%s is 404, never the shell',
    async (path) => {
      expect((await get(`/games/${path}`)).status).toBe(404);
    },
  );

  test.each(['/', '/games'])('%s leads to the lobby', async (path) => {
    expect((await fetch(host.url + path, { redirect: 'manual' })).headers.get('Location')).toBe('/games/');
  });
});

describe('the API', () => {
  test.each([
    ['/nowhere', {}, 404, 'not-found'],
    ['/matches/%E0%A4/resign', {}, 404, 'no-such-match'],
    ['/matches', '{"game":', 400, 'bad-json'],
    ['/matches', 'null', 400, 'bad-json'],
    ['/matches', '[]', 400, 'invalid-request'],
    ['/matches', `{"a":"${'x'.repeat(16 * 1024 - 8)}"}`, 400, 'invalid-request'],
    ['/matches', `{"a":"${'x'.repeat(16 * 1024 - 7)}"}`, 413, 'too-large'],
  ])('refusal %#, at %s, is JSON with a sentence and a reason', async (path, sent, status, reason) => {
    const error = expect.stringMatching(/^[A-Z].*\.$/);
    expect(await host.as('vera').post(path, sent)).toMatchObject({ status, body: { error, reason } });
  });

  test('a compressed request is refused, also one that is too large and cut short', async () => {
    const packed = gzipSync(' '.repeat(17 * 1024));
    for (const bytes of [gzipSync('{}'), packed.subarray(0, -4)]) {
      const answer = await host
        .as('vera')
        .post('/matches', new Blob([bytes]), { 'Content-Encoding': 'gzip' });
      expect(answer).toMatchObject({ status: 415, body: { reason: 'compressed' } });
    }
  });

  test('a long answer is compressed', async () => {
    const { path, seats } = await startMatch(host, { options: { size: 30 } });
    const { headers, body } = await seats[0].get(`${path}?legal=1`);
    expect([headers.get('Content-Encoding'), body.legalMoves.length]).toEqual(['gzip', 900]);
  });
});
