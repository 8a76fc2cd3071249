import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { outcome } from '../testing/household.js';
import { DOTS } from '../testing/rooms.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

test('a child and a guest exchange only phrases, in the host’s words, whatever was said before', async () => {
  const [child, opponent] = [host.as('masha'), { id: 'guest_1', name: 'Tom' }];
  const { id } = (await child.post('/matches', { ...DOTS, opponent })).body;
  const guest = host.as({ ...opponent, role: 'guest', guestMatch: id });
  const say = (who, text, phrase = undefined) => who.post(`/matches/${id}/messages`, { text, phrase });
  const readBy = async (who) => (await who.get(`/matches/${id}`)).body.messages.map(({ text }) => text);
  await guest.post(`/matches/${id}/accept`);
  await say(guest, 'What is your street?', 'goodGame');
  await say(child, 'I am six');
  await say(guest, 'Which school?');
  await host.as({ id: 'vera', role: 'admin' }).post('/admin/children', { id: 'masha', name: 'Masha' });

  expect(await readBy(child)).toEqual(['Good game', 'I am six']);
  expect(await readBy(guest)).toEqual(['What is your street?', 'Which school?']);
  for (const [sender, reader] of [
    [guest, child],
    [child, guest],
  ]) {
    const stream = await reader.stream();
    expect(outcome(await say(sender, 'Call me'))).toEqual([403, 'phrases-only']);
    await say(sender, 'Call me', 'niceOne');
    expect((await stream.next('match')).message).toMatchObject({ text: 'Nice one', phrase: 'niceOne' });
    await stream.close();
  }
  expect(await host.services.db.read('match_messages').where({ text: 'Call me' })).toEqual([]);
});

test('with the family, a child writes freely', async () => {
  const child = host.as('dima');
  await host.as({ id: 'vera', role: 'admin' }).post('/admin/children', { id: 'dima', name: 'Dima' });
  const { id } = (await child.post('/matches', { ...DOTS, opponent: { id: 'vera', name: 'Vera' } })).body;
  await host.as('vera').post(`/matches/${id}/accept`);
  expect((await child.post(`/matches/${id}/messages`, { text: 'Hi' })).body.messages).toMatchObject([
    { text: 'Hi' },
  ]);
});
