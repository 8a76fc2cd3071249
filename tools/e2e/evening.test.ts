import { expect, jest, test } from '@jest/globals';
import { addAndJoin, setUpAdmin } from '../../host/testing/household.js';
import { openRoom } from '../../host/testing/rooms.js';
import { overhear } from './testing/overhear.js';
import { button, dialogButton, heading } from './testing/play.js';
import { useRig } from './testing/suite.js';

jest.setTimeout(600_000);

const rig = useRig({ env: {} });

const DURAK_MOVES = 20;
const DRAWING = { kind: 'draw', strokes: [[0, 0, '1010f0f0']] };

const textsIn = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [value];
const cardsIn = (value) => textsIn(value).filter((text) => /^(\d+|[JQKA])[SHDC]$/.test(text));

/** Four members and a visitor, each with a phone on the room's page and a client that makes their moves. */
async function gather() {
  const { host } = rig();
  const people = [await setUpAdmin(host)];
  for (const name of ['Ilya', 'Olga', 'Nina']) people.push(await addAndJoin(host, people[0].browser, name));
  const tv = await rig().visit({ signedIn: people[0].browser, screen: 'tv', path: '/games/tv' });
  const room = await openRoom(people[0].browser);
  const visitor = await room.askToVisit(host, 'Tom');
  await button(tv, 'Let in').click();
  await tv.locator('.standings', { hasText: 'Tom' }).waitFor();
  people.push(visitor);
  for (const person of people) {
    const path = `/games/room/${room.code}`;
    person.phone = await rig().visit({ signedIn: person.browser, screen: 'smallPhone', path });
    await heading(person.phone, 'Who is here');
  }
  return { tv, room, people };
}

test('a TV and five phones play Durak, Sketch and a race, and no screen is sent another’s secret', async () => {
  const { tv, room, people } = await gather();
  const pages = [tv, ...people.map(({ phone }) => phone)];
  const hearings = await Promise.all(pages.map(overhear));
  const picker = people.at(-1).phone;

  /** Two taps on the visitor's phone, or three with an option, and every screen turns to the game. */
  async function pick(game, { choice, shown = '.table canvas' } = {}) {
    await picker.locator(`[data-game="${game}"]`).tap();
    if (choice) await dialogButton(picker, choice).tap();
    await dialogButton(picker, /^Start/).tap();
    for (const page of pages) await page.locator(shown).waitFor();
    const { matchId, people: ids } = (await room.read()).round;
    const seats = ids.map((id) => people.find((person) => person.id === id));
    const read = async (seat) => (await seats[seat].browser.get(`/matches/${matchId}?legal=1`)).body;
    const post = async (seat, verb, body) =>
      expect((await seats[seat].browser.post(`/matches/${matchId}/${verb}`, body)).status).toBe(200);
    /** Plays a move for the first active seat, and gives the match as that seat saw it before. */
    async function move(choose) {
      const seen = await read((await read(0)).turn);
      await post(seen.turn, 'moves', { move: choose(seen), moveCount: seen.moveCount });
      return seen;
    }
    return { id: matchId, seats, read, post, move };
  }
  async function backToTheRoom() {
    await picker.locator('[data-phase="finished"]').waitFor();
    await picker.reload();
  }

  const durak = await pick('durak');
  const faceUp = cardsIn((await people[0].browser.get(`/matches/${durak.id}?as=onlooker`)).body.state);
  expect(faceUp).toHaveLength(1);
  for (let count = 0; count < DURAK_MOVES; count++) await durak.move(({ legalMoves }) => legalMoves[0]);
  const { feed } = await durak.read(0);
  expect(feed.some(({ ended }) => ended)).toBe(true);
  for (const seat of durak.seats.keys()) await durak.post(seat, 'resign');
  await backToTheRoom();

  const sketch = await pick('sketch', { choice: 'One' });
  const subjects = await Promise.all(
    sketch.seats.map(async (_, seat) => (await sketch.read(seat)).state.own.subject),
  );
  while ((await sketch.read(0)).status === 'playing')
    await sketch.move(({ state: { shown } }) =>
      shown ? { kind: 'guess', subject: shown.choices[0] } : DRAWING,
    );
  await backToTheRoom();

  await pick('sputnik', { shown: '.race, .arcade canvas' });
  await tv.getByText('The race is over').waitFor({ timeout: 120_000 });
  await button(people[0].phone, 'Back to the room').tap();
  await button(people[0].phone, 'End the evening').tap();
  for (const page of pages) await page.locator('.podium-steps').waitFor();
  expect((await room.read()).people.map(({ played }) => played)).toEqual([3, 3, 3, 3, 3]);

  for (const [index, page] of pages.entries()) {
    const heard = await hearings[index]();
    const seatAt = ({ seats }) => seats.findIndex(({ phone }) => phone === page);
    const dealt = heard.filter(({ id, status, state }) => id === durak.id && status === 'playing' && state);
    expect(dealt.length).toBeGreaterThan(DURAK_MOVES / 2);
    for (const {
      state: { hand, viewer, ...table },
      ...sent
    } of dealt) {
      const seen = [...faceUp, ...cardsIn(feed.slice(0, sent.moveCount))];
      expect(cardsIn([table, sent]).filter((card) => !seen.includes(card))).toEqual([]);
      if (hand.length > 0) expect(viewer).toBe(seatAt(durak));
    }
    expect(cardsIn(heard.filter(({ id }) => id !== durak.id))).toEqual([]);
    expect(dealt[0].state.hand).toHaveLength(page === tv ? 0 : 6);

    const whileDrawing = textsIn(heard.filter(({ id, state }) => id === sketch.id && state?.phase === 0));
    const known = subjects.filter((subject) => whileDrawing.includes(subject));
    expect(known).toEqual(page === tv ? [] : [subjects[seatAt(sketch)]]);
  }
});
