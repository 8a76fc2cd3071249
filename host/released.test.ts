import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { turnOf } from '../engine/turns/contract.js';
import { upload } from './backup/testing/copies.js';
import { released } from './testing/released.js';
import { startTestHost } from './testing/test-host.js';

const { at, devices } = JSON.parse(released('answers.json'));
const frozenAt = Date.parse(at);
/** A start or a restore raises versions, and the changelog names the field that is gone. */
const FREE_TO_CHANGE = ['version', 'chessRatings'];
/** Awards have no promised order, nor have matches that changed at the same moment. */
const UNORDERED = ['awards', 'matches'];

const TACTICS = ['chess', 'russian', 'english', 'spanish'].map((kind) => `${kind}-tactics`);
const NEW_GAMES = ['durak', 'moonrace', 'sketch', ...TACTICS];

const comparable = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === 'games' && Array.isArray(value)) return value.filter((id) => !NEW_GAMES.includes(id));
    if (UNORDERED.includes(key))
      return value.filter(({ game }) => !NEW_GAMES.includes(game)).sort((a, b) => (a.id < b.id ? -1 : 1));
    return FREE_TO_CHANGE.includes(key) ? undefined : value;
  });

let host;
let folder;
afterEach(async () => {
  await host.stop();
  rmSync(folder, { recursive: true });
});

async function startOnReleasedDatabase() {
  folder = mkdtempSync(join(tmpdir(), 'isputnik-released-'));
  const DB_PATH = join(folder, 'games.sqlite');
  writeFileSync(DB_PATH, released('games.sqlite'));
  host = await startTestHost({ GATEWAY_SECRET: '', TZ: 'UTC', DB_PATH }, { frozenAt });
  return devices.map(({ cookies }) => {
    const browser = host.client();
    for (const [name, value] of Object.entries(cookies)) browser.cookies.set(name, value);
    return browser;
  });
}

async function expectReleasedAnswers(browsers) {
  for (const [index, { answers }] of devices.entries()) {
    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await browsers[index].get(path);
      expect({ path, body: comparable(body) }).toMatchObject({ path, body: comparable(answer) });
    }
  }
}

test('a database of 1.0.0 gives its devices every answer that it gave then', async () => {
  await expectReleasedAnswers(await startOnReleasedDatabase());
});

test('every game in it can be played on, and a backup of 1.0.0 brings them all back', async () => {
  const browsers = await startOnReleasedDatabase();
  const moved = new Set();
  for (const browser of browsers) {
    for (const { id, game } of (await browser.get('/summary')).body.yourMove) {
      const { legalMoves, moveCount, state } = (await browser.get(`/matches/${id}?legal=1`)).body;
      const { body } = await browser.post(`/matches/${id}/moves`, { move: legalMoves[0], moveCount });
      expect(body.feed.slice(moveCount)).toMatchObject([{ by: turnOf(state) }]);
      moved.add(game);
    }
  }
  expect(moved.size).toBe(6);
  expect((await upload(browsers[0], new Blob([released('backup.sqlite')]))).status).toBe(200);
  await expectReleasedAnswers(browsers);
});

test('its board is worked out the same from its results alone', async () => {
  const browsers = await startOnReleasedDatabase();
  await host.services.db.write(async (trx) => {
    for (const table of ['honour_cursors', 'tallies', 'month_tallies', 'ratings', 'rating_steps'])
      await trx(table).delete();
  });
  await expectReleasedAnswers(browsers);
});
