import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { angles } from '../../engine/puzzles/angles/rules.js';
import { provedWork, roundaboutWork } from '../../engine/puzzles/angles/testing/problems.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeEach(async () => {
  host = await startTestHost();
});
afterEach(() => host.stop());

const ID = 'mixed-40';
const workOn = (id) => provedWork(shippedPuzzle(angles, id));
const send = (who, id, play, more = {}) =>
  host.as(who).post(`/angles/${id}/result`, { play, hints: 0, seconds: 30, ...more });
const read = async (who, path) => (await host.as(who).get(path)).body;

test('an answer is rated at once, and a later proof rescores it once and is kept', async () => {
  const work = workOn(ID);
  expect((await send('vera', ID, { answer: work.answer })).body).toMatchObject({
    recorded: true,
    before: 800,
    after: 828,
  });
  expect((await send('vera', ID, work, { seconds: 9000 })).body).toMatchObject({
    rescored: true,
    after: 840,
  });
  expect((await send('vera', ID, work)).body).toMatchObject({ rescored: false, after: 840 });
  await host.restart();
  expect((await read('vera', '/angles/me')).solves).toMatchObject([
    { id: ID, score: 1, proved: true, stars: 3 },
  ]);
  expect((await read('ilya', `/angles/${ID}/proofs`)).proofs).toMatchObject([{ id: 'vera', play: work }]);
  expect(await host.services.db.read('events').distinct('event').pluck('event')).toEqual(['angles.solve']);
});

test('a proof from another device keeps the answer’s hints and time, however often it is sent', async () => {
  const work = workOn(ID);
  const elsewhere = { seconds: 0, finishedAt: '2026-01-01T10:00:00Z' };
  await send('vera', ID, { answer: work.answer }, { hints: 2, seconds: 95 });
  for (const play of [{ answer: work.answer }, work, work]) await send('vera', ID, play, elsewhere);
  const kept = { hints: 2, seconds: 95, proved: true, bestSeconds: null };
  expect((await read('vera', '/angles/me')).solves).toMatchObject([{ ...kept, stars: 2 }]);

  const practice = await send('vera', ID, work, { seconds: 1 });
  expect(practice.body).toMatchObject({ newBest: false });
  expect((await host.as('vera').get('/angles/me')).body.solves).toMatchObject([{ ...kept, stars: 3 }]);
});

test('an award is dated by the result that earned it, whenever the awards are read', async () => {
  const work = workOn(ID);
  const [answered, proved] = ['2026-01-01T10:00:00.000Z', '2026-01-05T10:00:00.000Z'];
  await send('vera', ID, { answer: work.answer }, { finishedAt: answered });
  await send('vera', ID, work, { finishedAt: proved });
  const { awards } = await read('vera', '/awards');
  expect(awards.flatMap(({ id, holders }) => holders.map(({ at }) => [id, at]))).toEqual([
    ['an-first', answered],
    ['an-proof', proved],
  ]);
});

test('a longer proof earns the full score and two stars', async () => {
  await send('vera', ID, roundaboutWork(shippedPuzzle(angles, ID)));
  expect((await host.as('vera').get('/angles/me')).body.solves).toMatchObject([
    { score: 1, proved: true, stars: 2 },
  ]);
});

test('forged, unsolved or oversized work gets a 400 naming the cause, and stores nothing', async () => {
  const { answer, steps } = workOn(ID);
  const [first, last] = [steps[0], steps.at(-1)];
  const invented = { theorem: 'parts', equation: `${last.angle}=${answer}` };
  const refusals = [
    [{}, 'no answer'],
    [{ answer: answer + 1, steps }, 'answer is wrong'],
    [{ answer: String(answer) }, 'whole number'],
    [{ answer, steps: [last] }, 'Step 1 does not hold: something it needs is still unknown'],
    [{ answer, steps: [{ ...first, value: first.value + 1 }] }, 'the arithmetic is off'],
    [{ answer, steps: [{ ...last, theorem: 'sameSideConverse' }] }, 'does not apply'],
    [{ answer, steps: [first, first] }, 'Step 2 does not hold: it is already known'],
    [{ answer, steps: [...steps, first] }, 'after the end'],
    [{ answer, steps: [{ ...last, theorem: 'constructor' }] }, 'must be one of'],
    [{ answer, steps: [{ ...last, angle: '__proto__' }] }, 'must name an angle'],
    [{ answer, steps: [{ fact: 'AA||ЯЯ', theorem: 'sameSideConverse' }] }, 'must be like'],
    [{ answer, steps: [{ ...last, joint: [invented, invented] }] }, 'does not apply'],
    [{ answer, steps: [{ ...last, joint: Array(13).fill(invented) }] }, '2 to 12'],
    [{ answer, steps: Array(121).fill(first) }, '0 to 120'],
    [{ answer, steps: [null] }, 'Step 1 must be an object'],
  ];
  for (const [play, cause] of refusals) {
    const { status, body } = await send('vera', ID, play);
    expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect((await read('vera', '/angles/board')).members).toEqual([]);
});

test("the day ranks proofs first, and today's proofs open only to those who have one", async () => {
  const daily = async () => (await read('vera', '/puzzles/daily')).games.angles;
  const { id } = await daily();
  const work = workOn(id);
  await send('vera', id, { answer: work.answer }, { seconds: 10 });
  await send('ilya', id, work, { seconds: 400, hints: 2 });
  expect((await daily()).solvers.map((solver) => solver.id)).toEqual(['ilya', 'vera']);
  expect((await read('vera', `/angles/${id}/proofs`)).reason).toBe('prove-first');

  await send('vera', id, work, { seconds: 10 });
  expect((await daily()).solvers.map((solver) => solver.id)).toEqual(['vera', 'ilya']);
  expect((await read('vera', `/angles/${id}/proofs`)).proofs).toHaveLength(2);
});
