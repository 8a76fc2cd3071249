// Time limits and the vote to go on, at a table where all move at once.
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { GRACE_MS, LAST_CALL_MS } from '../../engine/turns/phases.js';
import { MOST_POINTS, MOST_STROKES } from '../../engine/turns/sketch/strokes.js';
import { DAY, SECOND } from '../support/time.js';
import { outcome } from '../testing/household.js';
import { until } from '../testing/patience.js';
import { startTestHost } from '../testing/test-host.js';

const NAMES = ['vera', 'ilya', 'nina'];
const DRAW = { kind: 'draw', strokes: [[0, 0, '0a14']] };

let host, path;
beforeEach(async () => void (host = await startTestHost({}, { frozenAt: Date.now() })));
afterEach(() => host.stop());

async function accepted(seconds) {
  const seats = NAMES.map((id) => ({ id, name: id }));
  const { body } = await host.as('vera').post('/matches', { game: 'sketch', options: { seconds }, seats });
  path = `/matches/${body.id}`;
  host.advance(DAY);
  for (const name of NAMES.slice(1)) await host.as(name).post(`${path}/accept`);
}
async function start(seconds) {
  await accepted(seconds);
  for (const name of NAMES) await host.as(name).get(path);
}
const read = async () => (await host.as('vera').get(path)).body;
const handIn = (name, move = DRAW) =>
  host.as(name).post(`${path}/moves`, { move, moveCount: 0, takebacks: 0, moveId: 'a'.repeat(32) });
const vote = (name) => host.as(name).post(`${path}/go-on`);

test('moves made at once all count, the largest drawing among them', async () => {
  await start(60);
  const strokes = range(MOST_STROKES).map(() => [5, 1, 'ffff'.repeat(MOST_POINTS / MOST_STROKES)]);
  expect(outcome(await handIn('vera', { ...DRAW, strokes: [...strokes, ...DRAW.strokes] }))).toEqual([
    400,
    'too-much-ink',
  ]);
  const answers = await Promise.all(NAMES.map((name) => handIn(name, { ...DRAW, strokes })));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await read()).toMatchObject({
    active: [1, 2],
    timeLeft: 30 * SECOND,
    state: { shown: { strokes } },
  });
});

test('the host passes for those who are away, with nobody asking, and after a restart too', async () => {
  await start(60);
  host.advance(20 * SECOND);
  expect((await handIn('ilya')).body.timeLeft).toBe(40 * SECOND);
  await host.restart();
  host.advance((await read()).timeLeft + GRACE_MS);
  await until(async () => (await host.services.db.read('matches').first()).move_count === 3);
  expect((await read()).feed.map(({ by, kind }) => `${by} ${kind}`)).toEqual(['1 draw', '0 pass', '2 pass']);
});

test('the countdown starts when the last player has seen the table, however long ago they accepted', async () => {
  await accepted(60);
  await read();
  await host.as('ilya').get(`${path}?as=onlooker`);
  host.advance(DAY);
  await host.restart();
  expect(await read()).toMatchObject({ active: [0, 1, 2], goOn: { votes: [] } });
  const stream = await host.as('vera').stream();
  expect((await host.as('ilya').get(path)).body.timeLeft).toBe(60 * SECOND);
  expect((await stream.next('match')).timeLeft).toBe(60 * SECOND);
  await stream.close();
});

test('one who never comes is voted past, and the next phase has its time', async () => {
  await accepted(60);
  for (const name of ['vera', 'nina']) await handIn(name);
  await vote('vera');
  expect((await vote('nina')).body.timeLeft).toBe(LAST_CALL_MS);
  host.advance(LAST_CALL_MS + GRACE_MS);
  expect(await read()).toMatchObject({ active: [1, 2], timeLeft: 30 * SECOND });
});

test('a vote outlives a restart, and gives the one who is late a last call', async () => {
  await start(null);
  expect(outcome(await vote('vera'))).toEqual([409, 'cannot-offer']);
  await Promise.all([handIn('vera'), handIn('ilya')]);
  await vote('vera');
  await host.restart();
  expect((await read()).goOn).toEqual({ votes: [0], needed: 2 });
  expect((await vote('ilya')).body).toMatchObject({ active: [2], timeLeft: LAST_CALL_MS });
  host.advance(LAST_CALL_MS + GRACE_MS);
  expect(await read()).toMatchObject({ active: [1, 2], goOn: { votes: [] } });
});
