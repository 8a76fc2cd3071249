import { beforeEach, expect, jest, test } from '@jest/globals';
import { FakeChannel, FakeStream, loadPage, pass } from '../testing/page.js';

let follow, missed, follower, unfollow;
const stream = () => FakeStream.opened.at(-1);
const show = (isVisible) => {
  Object.assign(document, { hidden: !isVisible }).dispatchEvent(new Event('visibilitychange'));
};

beforeEach(async () => {
  loadPage();
  ({ follow } = await import('./live.js'));
  ({ missed } = await import('./api.js'));
  follower = { pollMs: 5000, refresh: jest.fn(), onChange: jest.fn() };
  unfollow = follow(follower);
});

test('a follower fetches once as the stream opens, then only hears changes, until a restore', async () => {
  stream().send('ping');
  stream().send('match', { id: 'a', version: 2 });
  await pass(20_000);
  expect(follower.refresh).toHaveBeenCalledTimes(1);
  expect(follower.onChange.mock.calls).toEqual([[{ id: 'a', version: 2 }]]);
  stream().send('resync');
  expect(follower.refresh).toHaveBeenCalledTimes(2);
});

test('followers share one stream, which closes with the last of them', () => {
  const unfollowOther = follow({ ...follower });
  unfollow();
  expect(FakeStream.opened.map(({ isClosed }) => isClosed)).toEqual([false]);
  unfollowOther();
  expect(stream().isClosed).toBe(true);
});

test('with no stream, a follower polls, and the stream is tried again ever more slowly', async () => {
  stream().send('error');
  await pass(1000);
  stream().send('error');
  await pass(1000);
  expect(FakeStream.opened).toHaveLength(2);
  await pass(8000);
  expect(FakeStream.opened).toHaveLength(3);
  expect(follower.refresh).toHaveBeenCalledTimes(3);
});

test('a stream that falls silent is replaced', async () => {
  stream().send('ping');
  await pass(46_000);
  expect(FakeStream.opened.map(({ isClosed }) => isClosed)).toEqual([true, false]);
});

test('a request lost beside a live stream is made up for once', async () => {
  stream().send('ping');
  missed.value++;
  await pass(20_000);
  expect(follower.refresh).toHaveBeenCalledTimes(2);
});

test('a hidden tab gives its stream up, and catches up when it is shown', async () => {
  stream().send('ping');
  await pass(1000);
  show(false);
  await pass(60_000);
  expect([stream().isClosed, follower.refresh.mock.calls.length]).toEqual([true, 1]);
  show(true);
  expect([stream().isClosed, follower.refresh.mock.calls.length]).toEqual([false, 2]);
});

test('a page polls while four later ones want a stream, and streams again when one goes or it is turned to', async () => {
  const wish = (page, since) => FakeChannel.latest.onmessage({ data: { page, since } });
  stream().send('ping');
  await pass(1000);
  wish('earlier', 0);
  for (const page of 'abc') wish(page, Date.now());
  expect(stream().isClosed).toBe(false);
  wish('d', Date.now());
  await pass(10_000);
  expect([stream().isClosed, follower.refresh.mock.calls.length]).toEqual([true, 3]);
  wish('a', null);
  expect(stream().isClosed).toBe(false);
  wish('e', Date.now());
  window.dispatchEvent(new Event('focus'));
  expect([stream().isClosed, FakeChannel.latest.posted.at(-1).since]).toEqual([false, Date.now()]);
  show(false);
  expect(FakeChannel.latest.posted.at(-1).since).toBeNull();
});
