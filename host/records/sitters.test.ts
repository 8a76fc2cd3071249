import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { moonrace } from '../../engine/turns/moonrace/index.js';
import { playAtRandom } from '../../engine/turns/testing/random-play.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

const { options, seed, moves, states } = playAtRandom(moonrace, { players: 3, rockets: 2 }, 1, 1);
const key = 'a-game-on-one-screen';
const race = { key, game: 'moonrace', options, seed, moves, mode: 'local', assisted: false };
const [ilya, misha] = ['ilya', 'misha'].map((id) => ({ id, name: id }));

const read = async (who, path) => (await host.as(who).get(path)).body;
const send = (changes, who = 'vera') =>
  host.as(who).post('/records', { ...race, finishedAt: new Date().toISOString(), ...changes });
const idsIn = ({ players }) => players.map((player) => player?.id ?? null);

test('a game goes into the history of each member who had a seat, and counts for nothing', async () => {
  const standing = () =>
    Promise.all(['ilya', 'misha'].flatMap((who) => ['/stats', '/awards'].map((path) => read(who, path))));
  const before = await standing();
  expect((await send({ sitters: [misha, null, ilya] })).status).toBe(201);
  for (const who of ['ilya', 'misha']) {
    expect((await read(who, '/records')).records.map(idsIn)).toEqual([['misha', null, 'ilya']]);
    expect(await read(who, `/records/${key}`)).toMatchObject({ moves, ranks: states.at(-1).status.ranks });
  }
  expect(await standing()).toEqual(before);
});

test('a sender with no seat can replay it, as the family can, but does not list it', async () => {
  await send({ sitters: [misha, null, ilya] });
  expect((await read('vera', '/records')).records).toEqual([]);
  const opened = await Promise.all(['vera', 'olga'].map((who) => host.as(who).get(`/records/${key}`)));
  expect(opened.map(({ status }) => status)).toEqual([200, 200]);
});

test('with no seat given, the sender holds them all', async () => {
  await send({ sitters: [null, null, null] });
  expect(idsIn(await read('vera', `/records/${key}`))).toEqual(['vera', 'vera', 'vera']);
});

test('a game that another sends under the same key neither hides a member’s own nor renames them', async () => {
  await send({ sitters: [{ id: 'ilya', name: 'Impostor' }, null, null] });
  await send({}, 'ilya');
  await send({ sitters: [{ id: 'ilya', name: 'Impostor' }, null, null] }, 'misha');
  const own = await read('ilya', `/records/${key}`);
  expect(idsIn(own)).toEqual(['ilya', 'ilya', 'ilya']);
  expect(JSON.stringify(await read('vera', `/records/${key}`))).not.toContain('Impostor');
});

test.each([
  ['too few seats', { sitters: [ilya, misha] }, '3 seats'],
  ['one member twice', { sitters: [ilya, ilya, null] }, 'two seats'],
  ['a guest', { sitters: [{ id: 'guest_0123456789ab', name: 'Sam' }, null, null] }, 'guest'],
  [
    'a game against computers',
    { sitters: [ilya, null, null], mode: 'computer', computer: { seat: [1, 2], level: 'easy', version: 1 } },
    'sitters',
  ],
])('%s is refused', async (_, changes, cause) => {
  const { status, body } = await send(changes);
  expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
});
