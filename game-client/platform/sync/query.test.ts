import { beforeEach, expect, jest, test } from '@jest/globals';
import { FakeStream, loadPage, pass } from '../testing/page.js';

let Query;
const tell = (type, data) => {
  FakeStream.opened.at(-1).send(type, data);
  return pass();
};

beforeEach(async () => {
  loadPage();
  ({ Query } = await import('./query.js'));
});

test('an answer not yet known differs from an empty one, and a failure keeps the last', async () => {
  const error = new Error('Down');
  const query = new Query(jest.fn().mockResolvedValueOnce([]).mockRejectedValue(error));
  expect(query.current).toEqual({ status: 'loading' });
  await query.refresh();
  expect(query.current).toEqual({ status: 'ready', value: [] });
  await query.refresh();
  expect(query.current).toEqual({ status: 'failed', value: [], error });
});

test('a failure that may pass is tried again only while someone watches', async () => {
  const load = jest.fn().mockRejectedValue(new Error('Down'));
  const stop = new Query(load, { retryIf: () => true }).watch();
  await pass(7000);
  stop();
  await pass(60_000);
  expect(load).toHaveBeenCalledTimes(3);
});

test('a live query loads once for all watchers, and again after a restore, a finished match and a minute', async () => {
  let loads = 0;
  const query = new Query(async () => ++loads, { live: {} });
  const stops = [query.watch(), query.watch()];
  await tell('ping');
  await tell('match', { status: 'playing' });
  expect(query.current.value).toBe(1);
  await tell('resync');
  expect(query.current.value).toBe(2);
  await tell('match', { status: 'finished' });
  expect(query.current.value).toBe(3);
  stops[0]();
  await pass(30_000);
  await tell('ping');
  await pass(30_000);
  expect(query.current.value).toBe(4);
  stops[1]();
  await pass(120_000);
  expect(loads).toBe(4);
});

test('a change that can be applied costs no request', async () => {
  const load = jest.fn().mockResolvedValue(['a']);
  const query = new Query(load, { live: { apply: (ids, { id }) => [...ids, id] } });
  query.watch();
  await tell('ping');
  await tell('match', { id: 'b', status: 'finished' });
  expect([query.current.value, load.mock.calls.length]).toEqual([['a', 'b'], 1]);
});
