import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

const listed = async (who, id, list = 'matches') =>
  (await host.as(who).get('/matches')).body[list]?.find((match) => match.id === id);

test('a phrase travels beside its text, and an unknown one is refused', async () => {
  const { path, seats } = await startMatch(host);
  await seats[0].post(`${path}/messages`, { text: 'Хорошая игра', phrase: 'goodGame' });
  await seats[0].post(`${path}/messages`, { text: 'Good game' });
  expect((await seats[0].post(`${path}/messages`, { text: 'x', phrase: 'title' })).status).toBe(400);
  await host.restart();
  const { messages } = (await seats[1].get(path)).body;
  expect(messages.map(({ text, phrase }) => [text, phrase])).toEqual([
    ['Хорошая игра', 'goodGame'],
    ['Good game', undefined],
  ]);
});

test('unread messages are the reader’s alone, outlast a restart, and stay read', async () => {
  const { id, path, seats } = await startMatch(host);
  const [vera, ilya] = seats;
  await vera.post(`${path}/resign`);
  for (const text of ['one', 'two', 'three']) await vera.post(`${path}/messages`, { text });
  await ilya.post(`${path}/messages`, { text: 'four' });
  await host.restart();
  expect([(await listed('vera', id)).unread, (await listed('ilya', id)).unread]).toEqual([1, 3]);
  expect((await ilya.get(`${path}?as=onlooker`)).body).not.toHaveProperty('unread');

  const otherDevice = await ilya.stream();
  expect((await ilya.post(`${path}/read`, { upTo: 2 })).body.unread).toBe(1);
  expect((await otherDevice.next('match')).unread).toBe(1);
  await ilya.post(`${path}/read`, { upTo: 4 });
  // A page that is behind brings nothing back.
  await ilya.post(`${path}/read`, { upTo: 1 });
  expect([(await listed('vera', id)).unread, (await listed('ilya', id)).unread]).toEqual([1, undefined]);
});

test.each(['draw', 'takeback'])('a refused %s is told until its asker next acts', async (kind) => {
  const { path, seats, play } = await startMatch(host);
  const step = async (seat, action) => (await seats[seat].post(`${path}/${kind}`, { action })).body.declined;
  const refusal = { kind, by: 1, to: 0 };
  await play({ x: 0, y: 0 });
  await step(0, 'offer');
  expect(await step(1, 'decline')).toEqual(refusal);
  expect((await play({ x: 1, y: 1 })).body.declined).toEqual(refusal);
  expect((await play({ x: 2, y: 2 })).body.declined).toBeUndefined();

  await step(0, 'offer');
  expect((await play({ x: 3, y: 3 })).body.declined).toEqual(refusal);
  await play({ x: 4, y: 4 });
  await step(0, 'offer');
  expect(await step(0, 'withdraw')).toBeUndefined();
  await step(1, 'offer');
  expect(await step(0, 'accept')).toBeUndefined();
});

test('a declined invitation is listed apart for its sender, until they have seen it', async () => {
  const { id, path, seats } = await inviteToMatch(host);
  await seats[1].post(`${path}/decline`);
  expect(await listed('vera', id)).toBeUndefined();
  expect(await listed('ilya', id, 'declined')).toBeUndefined();
  expect((await listed('vera', id, 'declined')).declined).toEqual({ kind: 'invitation', by: 1, to: 0 });
  await seats[0].post(`${path}/read`, { upTo: 0 });
  expect(await listed('vera', id, 'declined')).toBeUndefined();
});
