import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { DAY } from '../support/time.js';
import { startTestHost } from '../testing/test-host.js';
import { addRun } from './runs.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

let keys = 0;
const reportOf = ({ game, recording }) => ({ game: game.id, ...recording, key: `arcade-key-${keys++}` });
const send = (who, report) => host.as(who).post('/arcade/scores', report);
const rowsOf = async (who, period, query = '') =>
  (await host.as(who).get(`/stats${query}`)).body.arcade[period].filter(({ id }) => id === who);
const [, longRun, shortRun, , bonusRun] = knownRuns;

describe('sending a run', () => {
  test('stores the replayed score of every known run, whatever score is claimed', async () => {
    for (const run of knownRuns) {
      const { status, body } = await send('vera', { ...reportOf(run), score: 99_999 });
      expect([status, body.recorded, body.score]).toEqual([201, true, run.score]);
    }
    expect(await rowsOf('vera', 'all')).toMatchObject([
      { name: 'vera', game: 'sputnik', variant: 'B', best: 2602, played: 2 },
      { game: 'torpedo', variant: 'standard', best: 2300, played: 5 },
      { game: 'sputnik', variant: 'A', best: 635, played: 1 },
    ]);
    const events = await host.services.db.read('events').where({ event: 'arcade.score', actor_id: 'vera' });
    expect(events).toHaveLength(knownRuns.length);
  });

  test('a resend changes nothing, even at the same moment or with another log', async () => {
    const report = reportOf(shortRun);
    const answers = await Promise.all([send('ilya', report), send('ilya', report)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
    const forged = await send('ilya', { ...reportOf(longRun), key: report.key });
    expect([forged.status, forged.body]).toMatchObject([200, { recorded: false, score: 70, best: 70 }]);
    expect(await rowsOf('ilya', 'all')).toMatchObject([{ best: 70, played: 1 }]);
    expect((await send('nina', report)).status).toBe(201);
  });

  test('a run that waited on its device keeps its date, and one from the future gets today’s', async () => {
    const dateOf = async (finishedAt) => {
      const { run } = (await send('sasha', { ...reportOf(shortRun), finishedAt })).body;
      return (await host.as('sasha').get(`/arcade/runs/${run}`)).body.finishedAt;
    };
    expect(await dateOf('2020-08-30T23:00:00+03:00')).toBe('2020-08-30T20:00:00.000Z');
    expect(Date.parse(await dateOf('2999-01-01T00:00:00Z'))).toBeLessThanOrEqual(host.services.now());
  });

  test('answers with the best so far', async () => {
    await send('oleg', reportOf(longRun));
    expect((await send('oleg', reportOf(shortRun))).body).toMatchObject({ score: 70, best: 2602 });
  });

  const entries = (count) => Array.from({ length: count }, () => [0, 1]);
  const neverFiresAgain = bonusRun.recording.log.slice(
    0,
    bonusRun.recording.log.findIndex(([tick]) => tick > 600),
  );
  test.each([
    ['an unknown game', { game: 'chess' }, /game must be one of/],
    ['an unknown variant', { variant: 'C' }, /variant/],
    ['a seed past 32 bits', { seed: 2 ** 32 }, /seed/],
    ['a short key', { key: 'short' }, /key/],
    ['a log that is no list', { log: {} }, /log/],
    ['40,001 entries', { log: entries(40_001) }, /40000/],
    [
      'a falling tick',
      {
        log: [
          [5, 1],
          [4, 2],
        ],
      },
      /entry 2 is lower/,
    ],
    ['a run that never ends', { ...reportOf(bonusRun), log: neverFiresAgain }, /300000 ticks/],
  ])('refuses %s, and stores nothing', async (_name, change, cause) => {
    const { status, body } = await send('petr', { ...reportOf(shortRun), ...change });
    expect([status, body.error]).toEqual([400, expect.stringMatching(cause)]);
    expect(await rowsOf('petr', 'all')).toEqual([]);
  });

  test('takes 40,000 entries, but not a body past 512 KiB', async () => {
    expect((await send('rita', { ...reportOf(shortRun), log: entries(40_000) })).status).toBe(201);
    expect((await send('rita', { ...reportOf(shortRun), pad: 'x'.repeat(512 * 1024) })).status).toBe(413);
  });

  test('is not for guests', async () => {
    const guest = host.as({ id: 'guest_1', role: 'guest', guestMatch: 'm1' });
    const answers = [
      await guest.post('/arcade/scores', reportOf(shortRun)),
      await guest.get('/stats'),
      await guest.get('/arcade/runs/1'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
  });
});

describe('the board', () => {
  test('names a run that any member can fetch to watch', async () => {
    await send('sasha', reportOf(bonusRun));
    const [{ run }] = await rowsOf('sasha', 'month');
    const { body } = await host.as('vera').get(`/arcade/runs/${run}`);
    expect(body).toMatchObject({
      member: { id: 'sasha' },
      game: 'torpedo',
      score: 2300,
      ...bonusRun.recording,
    });
    expect(body.key).toBeUndefined();
    for (const id of ['999999', 'x', '1e0'])
      expect((await host.as('vera').get(`/arcade/runs/${id}`)).status).toBe(404);
  });

  test('keeps a score that has no replay, with nothing to watch', async () => {
    await host.as('tanya').get('/me');
    const old = { game: 'torpedo', variant: 'standard', score: 4100, ticks: 900, replay: null };
    await host.services.db.write((trx) =>
      addRun(trx, { ...old, memberId: 'tanya', key: 'carried-over', finishedAt: '2020-01-01T00:00:00.000Z' }),
    );
    expect(await rowsOf('tanya', 'all')).toMatchObject([{ best: 4100, run: null }]);
    expect(await rowsOf('tanya', 'month')).toEqual([]);
    expect(await rowsOf('tanya', 'month', '?since=2020-01-01')).toHaveLength(1);
    expect(await rowsOf('tanya', 'month', '?since=2020-01-01T00:00:00-03:00')).toEqual([]);
    expect((await host.as('tanya').get('/stats?since=yesterday')).status).toBe(400);
  });

  test('starts afresh each month', async () => {
    await send('yura', reportOf(longRun));
    host.advance(32 * DAY);
    await send('yura', reportOf(shortRun));
    expect(await rowsOf('yura', 'month')).toMatchObject([{ best: 70, played: 1 }]);
    expect(await rowsOf('yura', 'all')).toMatchObject([{ best: 2602, played: 2 }]);
  });
});
