import { beforeEach, expect, test } from '@jest/globals';
import { answerWith, fakeStorage, loadPage, pass } from '../testing/page.js';

const RESULT = { game: 'dots', path: '/records', body: { key: 'a' } };
const MOVE = { kind: 'move', game: 'dots', path: '/matches/m/moves', body: { moveCount: 4, takebacks: 0 } };
const refusal = (status, reason) => ({ status, body: { reason } });

let storage, outbox, signedIn, reply, sent;

async function visit(id = 'vera') {
  loadPage(storage);
  signedIn = id;
  answerWith((path) => {
    if (path === '/me') return reply && { body: { user: { id: signedIn } } };
    sent.push(path);
    return reply;
  });
  (await import('../session/session.js')).session.value = { user: { id, role: 'member' } };
  outbox = await import('./outbox.js');
  outbox.startOutbox();
  await pass();
}

async function send() {
  const progress = outbox.sendResult('a', 'POST /records', RESULT);
  await pass();
  return progress;
}

beforeEach(async () => {
  [storage, reply, sent] = [fakeStorage(), undefined, []];
  await visit();
});

test('a result waits for the host, goes once, and its sender gets the answer', async () => {
  const progress = await send();
  expect(progress.value).toEqual({ delivery: 'waiting' });
  reply = { body: { recorded: true } };
  await pass(90_000);
  expect(progress.value).toEqual({ delivery: 'stored', answer: { recorded: true } });
  expect([sent, Object.keys(storage)]).toEqual([['/records'], []]);
});

test.each([
  [401, 'household-signed-out'],
  [403, 'csrf'],
  [404, undefined],
  [429, 'busy'],
  [500, 'internal'],
])('a result outlasts %s %s', async (status, reason) => {
  reply = refusal(status, reason);
  expect((await send()).value.delivery).toBe('waiting');
  expect(outbox.unsent()).toMatchObject([RESULT]);
});

test('a result that the host puts off is sent again when it asks, and not before', async () => {
  reply = { status: 400, body: { reason: 'wrong-day', retry: true }, headers: { 'Retry-After': '600' } };
  const progress = await send();
  reply = {};
  await pass(590_000);
  expect([progress.value.delivery, sent.length]).toEqual(['waiting', 1]);
  await pass(40_000);
  expect([progress.value.delivery, sent.length, outbox.dropped.value]).toEqual(['stored', 2, []]);
});

test('a result that waited and is then refused does not read as stored', async () => {
  const progress = await send();
  reply = refusal(400, 'wrong-day');
  await pass(30_000);
  expect(progress.value.delivery).toBe('refused');
});

test('a refusal on a later visit is noted for its owner, until dismissed', async () => {
  await send();
  reply = refusal(400, 'wrong-day');
  await visit();
  await visit('ilya');
  expect(outbox.dropped.value).toEqual([]);
  await visit();
  expect(outbox.dropped.value).toMatchObject([{ game: 'dots', reason: 'wrong-day' }]);
  outbox.dismissDropped();
  expect([sent.length, Object.keys(storage)]).toEqual([1, []]);
});

test('a result waits for its own member while another has the device', async () => {
  await send();
  [reply, signedIn] = [{}, 'ilya'];
  await pass(30_000);
  await visit('ilya');
  expect(sent).toEqual([]);
  await visit();
  expect(sent).toEqual(['/records']);
});

test('a result that another tab delivered reads as stored', async () => {
  const progress = await send();
  const [key] = Object.keys(storage);
  delete storage[key];
  window.dispatchEvent(Object.assign(new Event('storage'), { key }));
  expect(progress.value.delivery).toBe('stored');
});

test('with storage full, a waiting result says so and holds the page until it has gone', async () => {
  storage.setItem = () => {
    throw new Error('QuotaExceededError');
  };
  const mayLeave = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const progress = await send();
  expect([progress.value.delivery, outbox.isAtRisk.value, mayLeave()]).toEqual(['unsaved', true, false]);
  reply = {};
  await pass(30_000);
  expect([progress.value.delivery, outbox.isAtRisk.value, mayLeave()]).toEqual(['stored', false, true]);
});

test.each([
  ['played', { body: { moveCount: 5, takebacks: 0 } }, []],
  ['stale', refusal(409, 'stale'), ['stale']],
  ['without its match', refusal(404, 'no-such-match'), ['no-such-match']],
  ['past its time', { body: { moveCount: 4, takebacks: 0 } }, ['too-late']],
])('a move whose page closed is sent by the next, before any result: %s', async (_, answer, reasons) => {
  storage['isputnik-games:member:vera:outbox:old'] = JSON.stringify({
    path: '/records',
    body: {},
    queuedAt: 1,
  });
  void outbox.keepWhileSending(
    'm',
    MOVE,
    () => new Promise(() => undefined),
    () => true,
  );
  reply = answer;
  await visit();
  expect(sent).toEqual([MOVE.path, '/records']);
  expect(outbox.dropped.value.filter(({ kind }) => kind).map(({ reason }) => reason)).toEqual(reasons);
});

test('what its sender is still trying is left alone, and is kept only after a failure that may pass', async () => {
  reply = {};
  const failLater = () => new Promise((_, reject) => setTimeout(() => reject(new Error('No')), 40_000));
  const attempts = Promise.allSettled([
    outbox.keepWhileSending('kept', MOVE, failLater, () => true),
    outbox.keepWhileSending('told', { ...MOVE, kind: 'message' }, failLater, () => false),
  ]);
  await pass(40_000);
  expect((await attempts).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect([sent, outbox.unsent()]).toMatchObject([[], [MOVE]]);
});
