import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { gatewayHeaders } from '../../../host/testing/client.js';
import { startMatch } from '../../../host/testing/matches.js';
import { startTestHost } from '../../../host/testing/test-host.js';
import { FakeStream, loadPage, useKeysAsWords } from '../../platform/testing/page.js';

const realFetch = fetch;

let host, match, table, close, asked, answersToLose;

/** Vera's page, on a real host. The test decides what its stream tells, and which answers are lost. */
beforeEach(async () => {
  host = await startTestHost();
  match = await startMatch(host);
  loadPage();
  useKeysAsWords();
  jest.useRealTimers();
  window.setTimeout = setTimeout;
  [asked, answersToLose] = [[], 0];
  globalThis.fetch = async (url, init) => {
    if (!url.startsWith('/')) return realFetch(url, init);
    asked.push(init.method);
    const response = await realFetch(host.url + url, {
      ...init,
      headers: { ...init.headers, ...gatewayHeaders('vera') },
    });
    if (answersToLose-- > 0) throw new TypeError('Failed to fetch');
    return response;
  };
  (await import('../../platform/session/session.js')).session.value = {
    user: { id: 'vera', role: 'member' },
  };
  const { dots } = await import('../../../engine/turns/dots/index.js');
  const { OnlineTable } = await import('./online-table.js');
  table = new OnlineTable(dots, (await match.seats[0].get(match.path)).body, 'vera');
  close = table.open();
  await fetchedAfter(() => tell('ping'));
  asked = [];
});

afterEach(async () => {
  close();
  globalThis.fetch = realFetch;
  await host.stop();
});

const tell = (type, data) => FakeStream.opened.at(-1).send(type, data);
const moveCount = () => table.state.value.feed.length;

function fetchedAfter(action) {
  const before = table.match.value;
  action();
  return new Promise((resolve) => table.match.subscribe((now) => now !== before && resolve()));
}

async function changesFrom(...moves) {
  const stream = await match.seats[0].stream();
  await match.play(...moves);
  const changes = [];
  while (changes.length < moves.length) changes.push(await stream.next('match'));
  await stream.close();
  return changes;
}

test('a move shows at once, and is played once although its answer is lost', async () => {
  answersToLose = 1;
  const playing = table.play({ x: 1, y: 1 });
  expect(table.state.value).toMatchObject({ foreseen: true, mover: null, feed: { length: 1 } });
  await playing;
  expect(asked.filter((method) => method === 'POST')).toHaveLength(2);
  expect(table.state.value).toMatchObject({ foreseen: false, moves: [{ x: 1, y: 1 }] });
  expect((await match.seats[1].get(match.path)).body.moveCount).toBe(1);
});

test('a refused move is taken off the board, which then shows how the match stands', async () => {
  await match.play({ x: 2, y: 2 }, { x: 3, y: 3 });
  await expect(table.play({ x: 1, y: 1 })).rejects.toMatchObject({ reason: 'stale' });
  expect(table.state.value).toMatchObject({ mover: 0, moves: [{ x: 2 }, { x: 3 }] });
});

test('a change in sequence needs no request, a repeat is ignored, and a gap fetches the match', async () => {
  const [first, , third] = await changesFrom({ x: 2, y: 2 }, { x: 3, y: 3 }, { x: 4, y: 4 });
  tell('match', first);
  tell('match', first);
  expect([moveCount(), asked]).toEqual([1, []]);
  await fetchedAfter(() => tell('match', third));
  expect([moveCount(), asked]).toEqual([3, ['GET']]);
});

test('after a restore, the host’s earlier position stands', async () => {
  const admin = host.as({ id: 'mama', role: 'admin' });
  const backup = await (await admin.fetch('GET', '/admin/backup')).blob();
  await table.play({ x: 1, y: 1 });
  await admin.post('/admin/restore', backup);
  await fetchedAfter(() => tell('resync'));
  expect(table.state.value).toMatchObject({ mover: 0, moves: [] });
});
