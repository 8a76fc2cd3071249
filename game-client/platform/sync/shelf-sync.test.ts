import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../../engine/core/random.js';
import { MOST_SAVES } from '../../../engine/shelf/limits.js';
import { gatewayHeaders } from '../../../host/testing/client.js';
import { startTestHost } from '../../../host/testing/test-host.js';
import { fakeStorage } from '../testing/page.js';

// The page's own code against a real host. A device is a storage, and the test runs the timers.

const realFetch = fetch;
const ID = 'the-first-game';

let host, code, member, network, requests, timers, phone, tv;
let members = 0;

beforeAll(async () => {
  host = await startTestHost();
  Object.assign(globalThis, {
    window: Object.assign(new EventTarget(), { setTimeout: (action) => timers.push(action) }),
    document: Object.assign(new EventTarget(), { hidden: false, cookie: '' }),
    BroadcastChannel: class {},
    async fetch(path, init) {
      if (network === 'down') throw new TypeError('Failed to fetch');
      requests.push(init);
      const headers = { ...init.headers, ...gatewayHeaders(member) };
      const answer = await realFetch(host.url + path, { method: init.method, body: init.body, headers });
      if (network === 'loses answers' && init.method === 'POST') throw new TypeError('Failed to fetch');
      return answer;
    },
  });
  const names = ['../session/session', './device-saves', './save-file', './shelf', './shelf-sync'];
  code = {};
  for (const name of names) Object.assign(code, await import(`${name}.js`));
});
afterAll(() => host.stop());

beforeEach(async () => {
  [member, network, requests, timers] = [`member-${members++}`, 'up', [], []];
  [phone, tv] = [fakeStorage(), fakeStorage()];
  code.session.value = { user: { id: member, role: 'member' } };
  await sync(phone);
});

const use = (localStorage) => Object.assign(globalThis, { localStorage });

async function sync(...devices) {
  for (const device of devices) {
    use(device);
    await code.hostShelf.refresh();
    await code.syncShelf();
  }
}

function open(device, id = ID) {
  use(device);
  const save = code.readDeviceSave(id);
  return save ? new code.SaveFile(save) : code.SaveFile.blank(id, 'dots');
}

/** Each letter is a move. */
function play(file, moves, more = {}) {
  for (const move of moves) {
    const text = (file.known.text ?? '') + move;
    file.write({ position: text, text, facts: { moves: text.length }, spent: 0, closed: false, ...more });
  }
}

function texts(device) {
  use(device);
  return code
    .deviceSaves()
    .filter(code.isUnfinished)
    .map(({ text }) => text)
    .sort();
}

test('many changes share one request, and a page that hides sends at once', async () => {
  const file = open(phone);
  requests = [];
  play(file, 'abcdef');
  expect([requests.length, timers.length]).toEqual([0, 1]);
  await code.syncShelf();
  expect(requests).toHaveLength(1);
  play(file, 'g');
  window.dispatchEvent(new Event('pagehide'));
  expect(requests.at(-1)).toMatchObject({ keepalive: true, body: expect.stringContaining('abcdefg') });
  await new Promise((resolve) => void code.watchSaves(resolve));
  await sync(tv);
  expect(texts(tv)).toEqual(['abcdefg']);
});

test('a game that was finished or discarded leaves a device that only let its clock run', async () => {
  for (const id of ['to-be-finished', 'to-be-discarded']) play(open(phone, id), 'ab');
  await sync(phone, tv);
  const left = open(tv, 'to-be-discarded');
  left.write({ ...left.known, spent: 5000 });
  play(open(phone, 'to-be-finished'), 'c', { closed: true });
  code.discardSave(code.readDeviceSave('to-be-discarded'));
  await sync(phone, tv);
  left.write({ ...left.known, spent: 6000 });
  await sync(tv, phone);
  expect([texts(phone), texts(tv), code.shelfItems()]).toEqual([[], [], []]);
});

test('a page that missed another tab’s moves writes beside them', () => {
  play(open(phone), 'a');
  const [stale, fresh] = [open(phone), open(phone)];
  play(fresh, 'bc');
  play(stale, 'bx');
  expect(texts(phone)).toEqual(['abc', 'abx']);
  expect([stale.stored.forked, fresh.stored.forked]).toEqual([true, true]);
});

test('one more than the shelf holds waits on its device, is listed there, and goes up when there is room', async () => {
  for (let count = 0; count < MOST_SAVES; count++) play(open(phone, `older-game-${count}`), 'a');
  await sync(phone);
  play(open(tv), 'last');
  await sync(tv);
  expect(code.whyOnlyHere(code.readDeviceSave(ID))).toBe('full');
  expect(code.shelfItems()).toHaveLength(MOST_SAVES + 1);
  expect(code.shelfItems().map(({ path }) => path)).toContain(`/games/dots?save=${ID}`);
  code.discardSave(code.readDeviceSave('older-game-3'));
  await sync(tv, phone);
  expect(texts(phone)).toEqual([...Array(MOST_SAVES - 1).fill('a'), 'last']);
});

test('a host that has lost a save, as in a restore, gets it again', async () => {
  play(open(phone), 'ab');
  await sync(phone);
  await host.services.db.read('saves').delete();
  await sync(phone, tv);
  expect(texts(tv)).toEqual(['ab']);
});

test('nothing is sent for a guest, or to someone who has taken the device over', async () => {
  play(open(phone), 'ab');
  member = 'someone-else';
  await code.syncShelf();
  await sync(phone);
  expect(await host.services.db.read('saves').where({ member_id: member })).toEqual([]);
  expect(code.readDeviceSave(ID).unsent).toBe('step');
  code.session.value = { user: { id: 'guest_1', role: 'guest' } };
  requests = [];
  play(open(phone), 'xy');
  await code.syncShelf();
  window.dispatchEvent(new Event('pagehide'));
  expect([requests, texts(phone)]).toEqual([[], ['xy']]);
});

test.each([1, 2, 3])(
  'on a bad network, three devices end with each line of play just once (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const devices = [phone, tv, fakeStorage()];
    const played = new Set();
    play(open(phone), 'a');
    await sync(...devices);
    for (let turn = 0; turn < 25; turn++) {
      const device = pick(random, devices);
      use(device);
      const file = open(device, pick(random, code.deviceSaves()).id);
      network = pick(random, ['up', 'up', 'down', 'loses answers']);
      // A move is made while the save is on its way.
      const syncing = sync(device);
      await pick(random, [syncing, new Promise((resolve) => setImmediate(resolve))]);
      play(file, pick(random, ['b', 'c']));
      played.add(file.known.text);
      await syncing;
    }
    network = 'up';
    await sync(...devices, ...devices);
    const lines = [...played].filter(
      (text) => ![...played].some((other) => other !== text && other.startsWith(text)),
    );
    expect(lines.length).toBeGreaterThan(2);
    expect(devices.map(texts)).toEqual(devices.map(() => lines.sort()));
  },
);
