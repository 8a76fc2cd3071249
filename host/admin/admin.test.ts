import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { DAY } from '../support/time.js';
import { GATEWAY_SECRET } from '../testing/client.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host, admin;
beforeEach(async () => {
  host = await startTestHost();
  admin = host.as({ id: 'root', role: 'admin' });
});
afterEach(() => host.stop());

const events = async (query = '') => (await admin.get(`/admin/events?${query}`)).body;

test('with no events there is one empty page', async () => {
  expect(await events()).toEqual({
    events: [],
    total: 0,
    page: 1,
    pageSize: 25,
    totalPages: 1,
    facets: { event: [] },
    retentionDays: 90,
    rejected24h: 0,
  });
});

test('events come newest first, filtered and paged', async () => {
  for (let count = 0; count < 11; count++) await inviteToMatch(host);
  const { id, path, seats } = await startMatch(host);
  await seats[0].post(
    `${path}/moves`,
    { move: { x: 20, y: 0 }, moveCount: 0 },
    { 'X-Isputnik-Client-Ip': '10.0.0.7', 'X-Isputnik-Request-Id': 'req-9' },
  );

  const all = await events();
  expect(all.facets.event).toEqual(['match.accepted', 'match.created', 'move.illegal']);
  expect(all.events[0]).toMatchObject({
    level: 'warn',
    event: 'move.illegal',
    actorId: 'vera',
    actorName: 'vera',
    matchId: id,
    ip: '10.0.0.7',
    requestId: 'req-9',
  });
  const totals = [];
  for (const filter of [
    'level=warn',
    'event=match',
    'event=match.created',
    'event=mat',
    'event=%25',
    'event=match&level=warn',
  ])
    totals.push((await events(filter)).total);
  expect(totals).toEqual([1, 13, 12, 0, 0, 0]);
  expect(await events('pageSize=10&page=99')).toMatchObject({
    page: 2,
    totalPages: 2,
    events: { length: 4 },
  });
  expect(await events('level=&event=&page=&pageSize=')).toEqual(all);
  expect(await events('pageSize=101')).toMatchObject({ error: expect.stringContaining('pageSize') });
});

test('a flood of rejected callers is counted in few rows, for a day, and pruned after 90', async () => {
  const stranger = host.client({ 'X-Isputnik-Gateway': 'wrong' });
  for (let wave = 0; wave < 10; wave++)
    await Promise.all(Array.from({ length: 20 }, () => stranger.get('/me')));
  expect(await events()).toMatchObject({ rejected24h: 200, total: 120 });
  await host.restart(2 * DAY);
  expect(await events()).toMatchObject({ rejected24h: 0, total: 120 });
  await host.restart(82 * DAY);
  host.advance(7.1 * DAY);
  await host.restart();
  expect((await events()).total).toBe(0);
});

test('the log keeps its last 500 lines, which say who and where and hold no secret', async () => {
  for (let line = 0; line < 520; line++) host.services.log.info(`line ${line}`);
  await host.as('vera').get('/me', {
    Cookie: 'isputnik_sid=crumbs',
    'X-Isputnik-Client-Ip': '10.0.0.7',
    'X-Isputnik-Request-Id': 'req-1',
  });
  const { body } = await admin.get('/admin/log?lines=500');
  expect(body).toMatchObject({ capacity: 500, available: true, lines: { length: 500 } });
  expect(JSON.parse(body.lines[0]).msg).toBe('line 21');
  expect(JSON.parse(body.lines.at(-1))).toMatchObject({
    level: 30,
    user: 'vera',
    ip: '10.0.0.7',
    reqId: 'req-1',
    req: { method: 'GET', url: '/games/api/me' },
    res: { statusCode: 200 },
  });
  expect(body.lines.join()).not.toMatch(new RegExp(`crumbs|${GATEWAY_SECRET}`));
  expect((await admin.get('/admin/log')).body.lines).toHaveLength(200);
});

test('diagnostics count what is there, and keep paths where home redacts them', async () => {
  await startMatch(host);
  const { paths, ...rest } = (await admin.get('/admin/diagnostics')).body;
  expect(rest).toMatchObject({ auth: 'gateway', counts: { playing: 1, members: 3 }, importProblems: 0 });
  expect(paths.database).toContain(host.folder);
  expect(JSON.stringify(rest)).not.toContain(host.folder);
});

test('a member is refused on every admin route', async () => {
  const paths = ['events', 'log', 'diagnostics', 'backup', 'backups', 'restore/undo'];
  const answers = await Promise.all([
    ...paths.map((path) => host.as('vera').get(`/admin/${path}`)),
    ...['restore', 'restore/undo'].map((path) => host.as('vera').post(`/admin/${path}`)),
  ]);
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([403]));
});
