import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { range } from '../engine/core/lists.js';
import { seededRandom } from '../engine/core/random.js';
import { crossmath } from '../engine/puzzles/crossmath/rules.js';
import { dots } from '../engine/turns/dots/index.js';
import { MINUTE } from './support/time.js';
import { inviteToMatch, startMatch } from './testing/matches.js';
import { anyRecord, anyRun, anySolved } from './testing/payloads.js';
import { startTestHost } from './testing/test-host.js';

// Each race is run in both orders. Two tabs and crossing rematches are in matches.test.ts, and a move against a
// restore in backup.test.ts.

let host;
beforeAll(async () => {
  host = await startTestHost({}, { frozenAt: Date.now() });
});
afterAll(() => host.stop());

async function race(order, ...runners) {
  const answers = await Promise.all((order ? runners.toReversed() : runners).map((run) => run()));
  return order ? answers.toReversed() : answers;
}

/** The match as it is served, which must be just what a new start finds on disk. */
async function settled({ seats, path }) {
  const live = (await seats[0].get(path)).body;
  await host.services.matches.replacing(async () => []);
  expect((await seats[0].get(path)).body).toEqual(live);
  return live;
}

const recordsOf = ({ id }) => host.services.db.read('records').where({ match_id: id });

test.each([0, 1])('accepting, declining and cancelling have one winner (order %i)', async (order) => {
  const match = await inviteToMatch(host);
  const step = (seat, name) => () => match.seats[seat].post(`${match.path}/${name}`);
  const answers = await race(order, step(1, 'accept'), step(1, 'decline'), step(0, 'cancel'));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await settled(match)).status).toBe(answers.find(({ status }) => status === 200).body.status);
});

test.each([0, 1])('two resignations and an agreement make one result (order %i)', async (order) => {
  const match = await startMatch(host);
  const step = (seat, name, body) => () => match.seats[seat].post(`${match.path}/${name}`, body);
  await step(0, 'draw', { action: 'offer' })();
  const answers = await race(
    order,
    step(0, 'resign'),
    step(1, 'resign'),
    step(1, 'draw', { action: 'accept' }),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const { winner, ranks, finishReason } = answers.find(({ status }) => status === 200).body;
  expect(await settled(match)).toMatchObject({ winner, finishReason });
  expect(await recordsOf(match)).toMatchObject([{ finish_reason: finishReason }]);
  const seats = recordsOf(match).join('record_seats', 'record_id', 'records.id').orderBy('seat');
  expect(await seats.pluck('rank')).toEqual(ranks);
});

test('a move against the flag is either played or too late, wherever the flag falls among its steps', async () => {
  const { db } = host.services;
  const seen = new Set();
  // The flag falls before the request, or as the host begins each of its statements.
  for (const statement of range(5)) {
    const match = await startMatch(host, { game: 'chess', options: { clock: { minutes: 1, increment: 0 } } });
    await match.play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
    host.advance(MINUTE - 1);
    let [left, looked] = [statement, undefined];
    const countDown = () => {
      if (left-- !== 0) return;
      host.advance(1);
      looked = host.services.matches.read(match.id);
    };
    countDown();
    db.read.on('query', countDown);
    const { status, body } = await match.seats[0].post(`${match.path}/moves`, {
      move: { from: 'g1', to: 'f3' },
      moveCount: 2,
    });
    db.read.off('query', countDown);
    await looked;
    const played = body.moveCount === 3;
    const result = played ? { moveCount: 3, finishReason: null } : { moveCount: 2, finishReason: 'timeout' };
    expect([status, body, await settled(match)]).toMatchObject([200, result, result]);
    expect(await recordsOf(match)).toHaveLength(played ? 0 : 1);
    seen.add(played);
  }
  expect(seen).toEqual(new Set([false, true]));
});

test('results that wait for a restore are stored after it, though the backup never knew their sender', async () => {
  const { db } = host.services;
  const random = seededRandom(1);
  const admin = host.as({ id: 'admin', role: 'admin' });
  const backup = await (await admin.fetch('GET', '/admin/backup')).blob();
  const newcomer = host.as('newcomer');
  await newcomer.get('/me');
  const { id, work } = anySolved(crossmath, random);
  let sent;
  const send = ({ sql }) => {
    if (!sql.startsWith('ATTACH')) return;
    sent = Promise.all([
      newcomer.post('/arcade/scores', anyRun(random)),
      newcomer.post('/records', anyRecord(dots, random)),
      newcomer.post(`/crossmath/${id}/result`, { play: work, hints: 0, seconds: 9 }),
      newcomer.post('/matches', {
        game: 'dots',
        options: { size: 10 },
        opponent: { id: 'vera', name: 'Vera' },
      }),
    ]);
  };
  db.read.on('query', send);
  expect((await admin.post('/admin/restore', backup)).status).toBe(200);
  db.read.off('query', send);
  expect((await sent).map(({ status }) => status)).toEqual([201, 201, 200, 201]);
});

test('whoever asks for a timed match just as it is restored finds its clock where the backup left it', async () => {
  const { db, matches } = host.services;
  const admin = host.as({ id: 'mama', role: 'admin' });
  const match = await startMatch(host, { game: 'chess', options: { clock: { minutes: 1, increment: 0 } } });
  await match.play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
  const backup = await (await admin.fetch('GET', '/admin/backup')).blob();
  host.advance(2 * MINUTE);
  expect((await matches.read(match.id)).row.status).toBe('finished');
  const reads = [];
  const read = ({ sql }) => /^delete/i.test(sql) && reads.push(matches.read(match.id));
  db.read.on('query', read);
  await admin.post('/admin/restore', backup);
  db.read.off('query', read);
  expect(reads).not.toEqual([]);
  await Promise.all(reads);
  expect((await match.seats[0].get(match.path)).body.status).toBe('playing');
});
