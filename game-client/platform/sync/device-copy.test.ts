import { beforeEach, expect, test } from '@jest/globals';
import { answerWith, FakeStream, loadPage, pass } from '../testing/page.js';

let outbox, copy, hosts, reply;

const score = (points, path = '/scores') => {
  copy.keep(points);
  outbox.sendResult('a', `POST ${path}`, { game: 'dots', body: {} });
  return pass();
};

beforeEach(async () => {
  loadPage();
  const me = { user: { id: 'vera', role: 'member' } };
  [hosts, reply] = [Promise.resolve(10), { status: 500 }];
  answerWith((path) => (path === '/me' ? { body: me } : reply));
  (await import('../session/session.js')).session.value = me;
  outbox = await import('./outbox.js');
  outbox.startOutbox();
  const { DeviceCopy } = await import('./device-copy.js');
  const isMovedBy = ({ path }) => path === '/scores';
  copy = new DeviceCopy({ name: 'best', parse: Number, fetch: () => hosts, isMovedBy });
  copy.host.watch();
  FakeStream.opened[0].send('ping');
  await pass();
});

test('the host’s figure is kept on the device, also a lower one after a restore', async () => {
  expect([copy.current.value, copy.stored()]).toEqual([10, 10]);
  hosts = Promise.resolve(3);
  FakeStream.opened[0].send('resync');
  await pass();
  expect([copy.current.value, copy.stored()]).toEqual([3, 3]);
});

test('the device’s figure stands while its result waits, and falls when that is refused', async () => {
  await score(20);
  await copy.host.refresh();
  expect(copy.current.value).toBe(20);
  reply = { status: 400, body: { reason: 'invalid' } };
  await pass(30_000);
  expect(copy.current.value).toBe(10);
});

test('another game’s waiting result holds nothing back', async () => {
  await score(20, '/records');
  await copy.host.refresh();
  expect(copy.current.value).toBe(10);
});

test('an answer that was asked for before the latest result is not taken', async () => {
  let answer;
  hosts = new Promise((resolve) => (answer = resolve));
  const asking = copy.host.refresh();
  copy.keep(20);
  answer(10);
  await asking;
  expect(copy.current.value).toBe(20);
});
