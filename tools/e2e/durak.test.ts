import { expect, test } from '@jest/globals';
import { DECK } from '../../engine/turns/durak/cards.js';
import { tapToTheEnd } from './testing/durak.js';
import { pressPad } from './testing/fake-pad.js';
import { glimpse } from './testing/glimpse.js';
import {
  button,
  centreOn,
  COUNT_CUES,
  dialogButton,
  enabledTarget,
  padTarget,
  slideFingers,
  startGame,
  statusLine,
  tapTarget,
  target,
} from './testing/play.js';
import { fixedDeals, savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

// With this deal, three players empty the stock early, and hold few cards then.
const rig = useRig({ env: fixedDeals(75) });

/** Clubs are trumps, and the player holds JH 6S QS JD 8C 8D: the 8C can beat the lead, or pass it on. */
const FACING_AN_EIGHT = {
  options: { players: 2, variant: 'transfer' },
  seed: 10,
  moves: [{ kind: 'attack', card: '8H' }, { kind: 'done' }],
  movers: [1, 1],
};

async function faceAnEight(visit) {
  const script = savedGame(rig().family[0], 'durak', FACING_AN_EIGHT) + ';' + COUNT_CUES;
  const page = await rig().visit({ path: '/games/durak', language: 'en', script, ...visit });
  await statusLine(page, 'Pass the attack on, beat it, or take');
  await enabledTarget(page, 'take');
  return page;
}

const told = (page, text) =>
  page.locator('.comms-log', { hasText: text }).first().waitFor({ state: 'attached' });

test('a finger is told why a card will not do, and drags one that could do two things to the one it means', async () => {
  const page = await faceAnEight({ screen: 'smallPhone' });
  expect(await target(page, 'seat:0').getAttribute('aria-label')).toMatch(/6.? cards.*Defence, to move/);
  const six = await centreOn(target(page, 'card:6S'));
  await page.touchscreen.tap(six.x, six.y);
  await page.getByText('It takes a higher card of the same suit, or a trump.').first().waitFor();
  const [from, to] = await Promise.all(['card:8C', 'place'].map((id) => centreOn(target(page, id))));
  await glimpse(page, '[data-announcer]', 'passed the attack to', () =>
    slideFingers(page, [from, { x: to.x, y: from.y - 40 }, { x: to.x, y: to.y + 35 }]),
  );
  await page.waitForFunction('cues > 0');
});

test('a gamepad chooses a card, puts it back, and then beats with it', async () => {
  const page = await faceAnEight({ screen: 'tv', pad: true });
  await padTarget(page, 'card:8C');
  await enabledTarget(page, 'place');
  await pressPad(page, 'B');
  await page.locator('[data-target="card:8C"][aria-pressed="false"]:focus').waitFor({ state: 'attached' });
  await pressPad(page, 'A', 'A');
  await told(page, /beat the .*8.*hearts.* with the .*8.*clubs/);
});

test('keys ask for a hint and take, and a reload keeps the card', async () => {
  const page = await faceAnEight();
  await page.keyboard.press('KeyH');
  await statusLine(page, 'Hint:');
  await page.locator('[data-target][aria-label*="suggested"]').waitFor({ state: 'attached' });
  await page.keyboard.press('KeyT');
  await told(page, 'picked up');
  await page.reload();
  await target(page, 'card:8H').waitFor({ state: 'attached' });
});

test('six on one device: a bout against the computers is recorded, and replayed', async () => {
  const page = await rig().visit({ path: '/games/durak', screen: 'phone', language: 'en' });
  await startGame(page, 'Computer', '6', 'Hard');
  expect(await page.locator('[data-target^="seat:"]').count()).toBe(6);
  const playable = page.locator('[data-target][aria-disabled="false"]').last();
  await tapTarget(page, await playable.getAttribute('data-target'));
  await button(page, 'Resign').tap();
  const [sent] = await Promise.all([
    page.waitForResponse('**/api/records'),
    dialogButton(page, 'Resign').tap(),
  ]);
  expect(sent.status()).toBe(201);
  await dialogButton(page, 'Look back').tap();
  await page.locator('[data-phase="replay"] [data-target="seat:5"]').waitFor({ state: 'attached' });
});

test('two phones and a computer play the ending, and the big screen is told of no card that was not shown', async () => {
  const seats = rig().family.slice(0, 3);
  const [vera, ilya, babushka] = seats;
  const options = { players: 3, variant: 'transfer' };
  const { id } = (await rig().api(vera).post('/matches', { game: 'durak', options, seats })).body;
  const read = async (who, query = '') => (await rig().api(who).get(`/matches/${id}${query}`)).body;
  const post = (who, verb, body) => rig().api(who).post(`/matches/${id}/${verb}`, body);
  for (const who of [ilya, babushka]) await post(who, 'accept');
  for (let match = await read(vera); match.state.stockCount > 0; match = await read(vera)) {
    const { legalMoves, moveCount } = await read(seats[match.turn], '?legal=1');
    await post(seats[match.turn], 'moves', { move: legalMoves[0], moveCount });
  }
  await post(vera, 'big-screen', { shared: true });
  const path = `/games/durak/m/${id}`;
  const phones = [
    await rig().visit({ as: vera, path, screen: 'smallPhone', language: 'en' }),
    await rig().visit({ as: ilya, path, screen: 'phoneSideways', language: 'en' }),
  ];
  const tv = await rig().visit({ as: babushka, path: `/games/tv/${id}`, screen: 'tv', language: 'en' });
  await target(tv, 'seat:2').waitFor({ state: 'attached' });
  expect(await tv.locator('[data-target^="card:"]').count()).toBe(0);

  const watched = await read(babushka, '?as=onlooker');
  const open = [watched.state.trump, ...watched.feed.map(({ card }) => card)];
  expect(
    DECK.filter((card) => JSON.stringify(watched).includes(`"${card}"`) !== open.includes(card)),
  ).toEqual([]);

  await post(babushka, 'resign');
  await Promise.all(phones.map(tapToTheEnd));
  const { status, ranks } = await read(vera);
  expect([status, ranks.length]).toEqual(['finished', 3]);
  for (const page of [...phones, tv])
    await page
      .getByText(/the durak/i)
      .first()
      .waitFor();
}, 400_000);

test('an invitation shows no trump and no attacker, and once it is accepted the real trumps are the tinted ones', async () => {
  const [vera, ilya] = rig().family;
  const { id } = (await rig().api(ilya).post('/matches', { game: 'durak', options: {}, opponent: vera }))
    .body;
  const page = await rig().visit({ path: `/games/durak/m/${id}`, screen: 'smallPhone', language: 'en' });
  expect(await target(page, 'seat:0').getAttribute('aria-label')).toMatch(/cards$/);
  expect(await target(page, 'stock').count()).toBe(0);
  await page.locator('.board-face .avatar').nth(1).waitFor();

  await rig().api(vera).post(`/matches/${id}/accept`);
  await target(page, 'stock').waitFor({ state: 'attached' });
  const { hand, trump } = (await rig().api(vera).get(`/matches/${id}`)).body.state;
  const tinted = await page.locator('.stage canvas').evaluate(async (canvas, cards) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const scale = canvas.width / canvas.clientWidth;
    return cards.filter((card) => {
      const { offsetLeft, offsetTop, offsetHeight } = document.querySelector(`[data-target="card:${card}"]`);
      const [x, y] = [offsetLeft + 3, offsetTop + offsetHeight * 0.3];
      const [red, , blue] = canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data;
      return red - blue > 25;
    });
  }, hand);
  expect(tinted).not.toEqual([]);
  expect(tinted).toEqual(hand.filter((card) => card.at(-1) === trump.at(-1)));
});
