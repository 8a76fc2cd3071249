import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { replay } from '../../engine/arcade/replay.js';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { range } from '../../engine/core/lists.js';
import { DAY } from '../support/time.js';
import { startTestHost } from '../testing/test-host.js';
import { addRun } from './runs.js';

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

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
    expect((await send('nina', { ...reportOf(longRun), key: report.key })).status).toBe(201);
  });

  test('a run that waited on its device keeps its date, and one from the future gets today’s', async () => {
    const dateOf = async (finishedAt, known) => {
      const { run } = (await send('sasha', { ...reportOf(known), finishedAt })).body;
      return (await host.as('sasha').get(`/arcade/runs/${run}`)).body.finishedAt;
    };
    expect(await dateOf('2020-08-30T23:00:00+03:00', shortRun)).toBe('2020-08-30T20:00:00.000Z');
    expect(Date.parse(await dateOf('2999-01-01T00:00:00Z', longRun))).toBeLessThanOrEqual(
      host.services.now(),
    );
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

describe('a run counts once', () => {
  const fetched = async (run) => (await host.as('ilya').get(`/arcade/runs/${run}`)).body;

  test.each([longRun, bonusRun])('when two tabs finish it from one pause ($game.id)', async (known) => {
    const paused = known.recording.log.slice(0, 10);
    const answers = await Promise.all([
      send('vera', { ...reportOf(known), log: paused }),
      send('vera', reportOf(known)),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect(answers[0].body.run).toBe(answers[1].body.run);
    expect(await rowsOf('vera', 'all')).toMatchObject([{ best: answers[0].body.score, played: 1 }]);
  });

  const fidget = { sputnik: [1, 2, 3, 0], torpedo: [1, -1, 1, -1, 0].map((turn) => ({ turn, fire: false })) };
  const changes = {
    'as it is': ({ log }) => log,
    'with each entry doubled': ({ log }) => log.flatMap((entry) => [entry, entry]),
    'with an entry after its end': ({ log, ticks }) => [...log, [ticks + 5, log[0][1]]],
    'without its last entry': ({ log }) => log.slice(0, -1),
    'with idle moves at its start': ({ game, log }) => {
      const idle = fidget[game].map((input, tick) => [tick, input]);
      const inForce = log.findLast(([tick]) => tick < idle.length);
      return [
        ...idle,
        ...(inForce ? [[idle.length, inForce[1]]] : []),
        ...log.filter(([tick]) => tick >= idle.length),
      ];
    },
  };
  test.each(Object.keys(changes))('when another member sends it %s', async (change) => {
    for (const known of [longRun, bonusRun]) {
      const run = await fetched((await send('vera', reportOf(known))).body.run);
      const copy = { ...reportOf(known), log: changes[change](run), finishedAt: '2020-01-01T00:00:00Z' };
      const { status, body } = await send('ilya', copy);
      expect([status, body.reason]).toEqual([400, 'copied-run']);
    }
    expect(await rowsOf('ilya', 'all')).toEqual([]);
    expect((await host.as('ilya').get('/awards/new')).body.awards).toEqual([]);
  });

  test('but other play on the same seed is another run', async () => {
    for (const known of [longRun, bonusRun]) {
      await send('vera', reportOf(known));
      expect((await send('ilya', { ...reportOf(known), log: [] })).status).toBe(201);
    }
  });

  test('and is stored without the entries that its rules never read', async () => {
    const unread = [...range(15_000).map(() => [0, 2]), [0, 1], [1, 1], [2, 1]];
    const log = [...unread, ...range(20_000).map((index) => [1000 + index, index % 4])];
    const { body } = await send('vera', { ...reportOf(shortRun), log });
    expect(await fetched(body.run)).toMatchObject({
      log: [[0, 1]],
      ...replay(shortRun.game, { ...shortRun.recording, log }),
    });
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
      seed: bonusRun.recording.seed,
    });
    expect(replay(bonusRun.game, body)).toEqual({ score: 2300, ticks: bonusRun.ticks });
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
