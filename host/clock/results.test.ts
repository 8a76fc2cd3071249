import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { solvedTiles } from '../../engine/puzzles/crossmath/testing/answers.js';
import { challengeOn } from '../../engine/turns/challenge.js';
import { challenge } from '../../engine/turns/checkers/challenge.js';
import { DAY, iso } from '../support/time.js';
import { startTestHost } from '../testing/test-host.js';

const NOW = Date.parse('2027-03-13T17:00:00Z');

let host;
beforeEach(async () => void (host = await startTestHost({ TZ: 'UTC' }, { frozenAt: NOW })));
afterEach(() => host.stop());

const refusalOf = ({ status, body, headers }) => [
  status,
  body.reason,
  body.retry,
  headers.get('Retry-After'),
];
const TOO_EARLY = [400, 'wrong-day', true, '600'];
const solve = (id, date) =>
  host.as('vera').post(`/crossmath/${id}/result`, { play: solvedTiles(id), hints: 0, seconds: 30, date });

test.each([DAY, NOW])('a score sent to a host that is %d ms behind keeps its own date', async (behind) => {
  await host.restart(DAY - behind);
  const { game, recording } = knownRuns[2];
  const finishedAt = iso(NOW + DAY);
  await host.as('vera').post('/arcade/scores', { game: game.id, ...recording, key: 'a-run-key', finishedAt });
  expect(await host.services.db.read('arcade_runs').pluck('finished_at')).toEqual([finishedAt]);
});

test('a device’s date is not taken from 1970, nor from far ahead', () => {
  const dates = [iso(0), iso(NOW + 3 * DAY), undefined];
  expect(dates.map((date) => host.services.clock.dateOf(date))).toEqual([NOW, NOW, NOW]);
});

test('a daily puzzle that comes before its day is to be sent again, and one of no day is not', async () => {
  host.stepDate(-DAY);
  for (const date of ['2027-03-13', undefined])
    expect(refusalOf(await solve('daily-29', date))).toEqual(TOO_EARLY);
  expect(refusalOf(await solve('daily-40', '2027-03-13'))).toEqual([400, 'wrong-day', undefined, null]);
  host.stepDate(DAY);
  expect((await solve('daily-29', '2027-03-13')).body.recorded).toBe(true);
});

test('so is a daily challenge', async () => {
  const send = () =>
    host.as('vera').post('/records', {
      ...{ key: 'a-challenge', game: 'checkers', ...challengeOn(challenge, '2027-03-13'), moves: [] },
      ...{ mode: 'computer', computer: { ...challenge.computer, version: 0 }, assisted: false },
      ...{ ending: { reason: 'resigned', seat: 1 - challenge.computer.seat }, finishedAt: iso(NOW) },
    });
  host.stepDate(-DAY);
  expect(refusalOf(await send())).toEqual(TOO_EARLY);
  host.stepDate(DAY);
  expect((await send()).status).toBe(201);
});
