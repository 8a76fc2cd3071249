import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { DAY, MINUTE, SECOND } from '../support/time.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

const E4 = { from: 'e2', to: 'e4' };
const E5 = { from: 'e7', to: 'e5' };
const KNIGHT = { from: 'g1', to: 'f3' };

let host, match;
beforeEach(async () => {
  host = await startTestHost({}, { frozenAt: Date.now() });
  match = await startMatch(host, { game: 'chess', options: { clock: { minutes: 3, increment: 2 } } });
});
afterEach(() => host.stop());

const clockOn = async (on) => (await on.as('vera').get(match.path)).body.clock;

async function untilStored(on, isSo) {
  while (!isSo(await on.services.db.read('matches').first())) await pause(20);
}

test('first moves cost nothing, later ones their time, and every move earns the increment', async () => {
  host.advance(DAY);
  await match.play(E4, E5);
  host.advance(10 * SECOND);
  expect(await clockOn(host)).toEqual({
    control: { minutes: 3, increment: 2 },
    left: [172_000, 182_000],
    running: 0,
  });
  expect((await match.play(KNIGHT)).body.clock).toMatchObject({ left: [174_000, 182_000], running: 1 });
});

test('a resignation stops the clocks where they stood, also after a restart', async () => {
  await match.play(E4, E5);
  host.advance(10 * SECOND);
  await match.seats[1].post(`${match.path}/resign`);
  await host.restart(MINUTE);
  expect(await clockOn(host)).toMatchObject({ left: [172_000, 182_000], running: null });
});

test('a poll that holds the ETag still gets the running clock', async () => {
  await match.play(E4, E5);
  const held = { 'If-None-Match': (await match.seats[0].get(match.path)).headers.get('ETag') };
  host.advance(SECOND);
  expect((await match.seats[0].get(match.path, held)).body.clock.left[0]).toBe(181_000);
});

test('the host ends a timed-out game with nobody connected, also after a restart', async () => {
  await match.play(E4, E5);
  await host.restart();
  host.advance(182 * SECOND);
  await untilStored(host, ({ status }) => status === 'finished');
  expect((await host.as('vera').get('/records')).body.records).toMatchObject([
    { winner: 1, reason: 'timeout' },
  ]);
});

test('a move that comes too late is dropped, and answered with the finished match', async () => {
  await match.play(E4, E5);
  host.advance(182 * SECOND);
  const { status, body } = await match.seats[0].post(`${match.path}/moves`, { move: KNIGHT, moveCount: 2 });
  expect(status).toBe(200);
  expect(body).toMatchObject({
    moveCount: 2,
    finishReason: 'timeout',
    clock: { left: [0, 182_000], running: null },
  });
  expect((await match.seats[1].post(`${match.path}/moves`, { move: E5, moveCount: 2 })).status).toBe(409);
});

test('time while the host was stopped is charged to nobody, however often it stops', async () => {
  await match.play(E4, E5);
  for (const left of [152_000, 122_000]) {
    host.advance(30 * SECOND);
    await host.restart(DAY);
    expect(await clockOn(host)).toMatchObject({ left: [left, 182_000], running: 0 });
  }
});

test.each([15 * MINUTE, -15 * MINUTE, 730 * DAY, -50 * 365 * DAY])(
  'a date set on by %d ms charges nothing',
  async (step) => {
    await match.play(E4, E5);
    host.stepDate(step);
    host.advance(10 * SECOND);
    expect((await match.play(KNIGHT)).body).toMatchObject({
      status: 'playing',
      clock: { left: [174_000, 182_000] },
    });
  },
);

test('a sleeping machine charges nothing', async () => {
  await match.play(E4, E5);
  host.sleep(DAY);
  expect(await clockOn(host)).toMatchObject({ left: [182_000, 182_000], running: 0 });
});

test('time after a crash is charged to nobody', async () => {
  await match.play(E4, E5);
  host.advance(MINUTE);
  await untilStored(host, (row) => row.clock_seen_at === host.services.clock.running());
  // The files of a running host are what a kill leaves behind.
  const crashed = join(host.folder, 'crashed.sqlite');
  for (const suffix of ['', '-wal']) copyFileSync(host.services.config.dbPath + suffix, crashed + suffix);
  const next = await startTestHost({ DB_PATH: crashed }, { frozenAt: host.services.now() + DAY });
  const clock = await clockOn(next);
  await next.stop();
  expect(clock).toMatchObject({ left: [122_000, 182_000], running: 0 });
});

test('days pass only while the host runs, and then end the match', async () => {
  match = await startMatch(host, { game: 'gomoku', options: { clock: { days: 2 } } });
  await match.play({ x: 7, y: 7 });
  host.advance(DAY);
  await host.restart(30 * DAY);
  expect(await clockOn(host)).toEqual({
    control: { minutes: 2880, increment: 0, days: 2 },
    left: [2 * DAY, DAY],
    running: 1,
  });
  const { matches } = (await host.as('vera').get('/matches')).body;
  expect(Object.fromEntries(matches.map(({ game, minutesLeft }) => [game, minutesLeft]))).toEqual({
    gomoku: DAY / MINUTE,
    chess: undefined,
  });
  host.advance(DAY);
  expect((await match.play()).body).toMatchObject({ finishReason: 'timeout', winner: 0 });
});
