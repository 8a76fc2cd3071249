import { expect, test } from '@jest/globals';
import { dominoes } from '../../engine/turns/dominoes/index.js';
import { tileName } from '../../engine/turns/dominoes/tiles.js';
import { optionsFrom } from '../../engine/turns/form-options.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { starbattle } from '../../engine/turns/starbattle/index.js';
import { playAtRandom } from '../../engine/turns/testing/random-play.js';
import { readGame } from '../../engine/turns/testing/recordings.js';
import { CAPTURE } from '../../host/testing/matches.js';
import { pressPad } from './testing/fake-pad.js';
import {
  button,
  centreOn,
  clickTarget,
  dialogButton,
  holds,
  statusLine,
  steerTo,
  target,
} from './testing/play.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const PLAY_ON = 'play-on';
const FINISHED = { seed: 1, ending: null, assisted: false, finishedAt: '2026-01-02T03:04:05.000Z' };
const keep = (person, record) =>
  rig()
    .api(person)
    .post('/records', { ...FINISHED, ...record });
const shown = (page, selector) => page.locator(selector).waitFor({ state: 'attached' });

test('a game that is still in the outbox is listed, stepped through and flipped', async () => {
  const script = savedGame(rig().family[0], 'dots', {
    ...{ options: { size: 10, targetCaptures: 1 }, seed: 1 },
    moves: CAPTURE.slice(0, -1),
  });
  const page = await rig().visit({ path: '/games/dots', screen: 'phone', script });
  await page.context().route('**/api/records', (route) => route.fulfill({ status: 500, json: {} }));
  await clickTarget(page, '5,6');
  await dialogButton(page, 'Review').tap();
  await statusLine(page, 'The opening position');
  const address = page.url();
  await button(page, 'To the end').tap();
  await statusLine(page, 'Vera won!');
  await button(page, 'Previous move').tap();
  await shown(page, '[data-target="5,6"][aria-label="F7, empty"]');

  const before = await centreOn(target(page, '9,9'));
  await button(page, 'Flip the board').tap();
  await page.waitForFunction(
    ({ x }) => document.querySelector('[data-target="9,9"]').getBoundingClientRect().x < x / 2,
    before,
  );

  await button(page, 'Menu').tap();
  await dialogButton(page, 'My games').tap();
  await page.getByRole('link', { name: /Dots.*Won.*7 moves · not sent yet/ }).tap();
  await statusLine(page, 'The opening position');
  expect(`${page.url()}?review`).toBe(address);
});

test('Review finds the blunder, and the game is played on from before it', async () => {
  const [, ilya] = rig().family;
  const moves = ['f2f3', 'e7e5', 'g2g4', 'd8h4'].map((text) => ({
    from: text.slice(0, 2),
    to: text.slice(2),
  }));
  await keep(ilya, { key: 'fools-mate', game: 'chess', options: {}, moves, mode: 'local' });
  await rig()
    .api(ilya)
    .post('/computer-results', { key: 'from-the-tv', game: 'dots', level: 'easy', result: 'won' });
  const script = savedGame(ilya, 'chess', { options: {}, seed: 1, moves: [] });
  const page = await rig().visit({ as: ilya, language: 'en', script });
  await page.getByRole('link', { name: 'My games' }).first().click();
  await page.locator('.bare-record', { hasText: 'result only' }).waitFor();
  await button(page, 'Chess').click();
  await page.locator('.bare-record').waitFor({ state: 'detached' });
  const row = page.getByRole('link', { name: /Two on one screen.*2 moves/ });
  await row.click();
  await button(page, 'Menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), dialogButton(page, /PGN/).click()]);
  expect(download.suggestedFilename()).toMatch(/^chess-2026-01-0[12]\.pgn$/);
  await button(page, 'Menu').click();
  await dialogButton(page, 'My games').click();
  await page.waitForURL('**/history?game=chess');
  await row.click();

  await button(page, 'Next move').click();
  await page.keyboard.press('ArrowRight');
  await statusLine(page, 'Move 1 of 2');
  await page.keyboard.press('Home');
  await button(page, 'Review').click();
  await button(page, 'A blunder at move 2: White').click();
  await page.locator('.verdict', { hasText: /A blunder: .*g4.*It allows mate in one/ }).waitFor();
  expect(await page.locator('.review tbody tr').last().textContent()).toBe('20%');

  await button(page, 'Play on from here').click();
  await dialogButton(page, 'Start').click();
  await statusLine(page, 'Your move');
  await holds(page, 'f3', 'white pawn');
  await holds(page, 'g2', 'white pawn');
  await button(page, 'Resign').click();
  await Promise.all([page.waitForResponse('**/api/records'), dialogButton(page, 'Resign').click()]);
  const { records } = (await rig().api(ilya).get('/records?game=chess')).body;
  expect(records[0]).toMatchObject({ mode: 'computer', moveCount: 2, assisted: true });
});

test('playing on from a timed game starts both clocks as they began', async () => {
  const [vera] = rig().family;
  const moves = ['f2f3', 'e7e5', 'g2g4', 'd8h4'].map((text) => ({
    from: text.slice(0, 2),
    to: text.slice(2),
  }));
  const options = { clock: { minutes: 3, increment: 2 } };
  await keep(vera, { key: 'timed-mate', game: 'chess', options, moves, mode: 'local' });
  const page = await rig().visit({ path: '/games/history?game=chess' });
  await page.getByRole('link', { name: /Two on one screen/ }).click();
  await button(page, 'Next move').click({ clickCount: 2 });
  await button(page, 'Menu').click();
  await dialogButton(page, 'Play on from here').click();
  await page.locator('dialog footer .primary').click();
  await statusLine(page, 'Your move');
  expect(await page.locator('.clock[data-running="false"]').textContent()).toBe('3:00');
});

test('a phone shows each shot of Star Battle, however briskly it is stepped through', async () => {
  const [vera] = rig().family;
  const { options, seed, plies } = readGame(starbattle);
  const moves = plies.map(({ move }) => move);
  await keep(vera, {
    key: 'a-star-battle',
    game: 'starbattle',
    options,
    seed,
    moves,
    mode: 'computer',
    computer: { seat: 1, level: 'easy', version: 0 },
  });
  const page = await rig().visit({ path: '/games/history?game=starbattle', screen: 'smallPhone' });
  await page.getByRole('link', { name: /Star Battle/ }).tap();
  await target(page, 'sector-far').waitFor({ state: 'attached' });
  await page.evaluate(
    'window.setTimeout = ((real) => (run, ms) => real(run, ms >= 500 ? 1e6 : ms))(setTimeout)',
  );
  const shots = restoreMatch(starbattle, { options, seed, moves })
    .plies.filter(({ event }) => event.kind === 'fire')
    .slice(0, 8);
  expect(new Set(shots.map(({ event }) => event.by)).size).toBe(2);
  for (const { event } of shots) {
    await button(page, 'Next move').tap();
    await shown(page, `[data-target="sector-${event.by === 0 ? 'far' : 'near'}"][aria-pressed="true"]`);
  }
});

test('a gamepad steps through Dominoes, past the end of a hand and back, and sees the other hand', async () => {
  const person = rig().family[2];
  const { options, moves, states } = playAtRandom(dominoes, optionsFrom(dominoes), 1, 4);
  const computer = { seat: 1, level: 'easy', version: 0 };
  await keep(person, { key: 'at-the-goat', game: 'dominoes', options, moves, mode: 'computer', computer });
  const path = '/games/dominoes/replay/at-the-goat';
  const page = await rig().visit({ path, as: person, language: 'en', pad: true });
  const handShown = async (step, seat) => {
    for (const tile of dominoes.viewFor(states[step], seat).tiles)
      await shown(page, `[data-target="tile:${tileName(tile)}"]`);
  };
  await handShown(0, 0);
  await pressPad(page, 'RB', 'RB', 'left');
  await statusLine(page, `Move 1 of ${moves.length}`);
  await pressPad(page, 'Y');
  await handShown(1, 1);

  const handEnd = states.findIndex((state) => state.history.length === 1);
  await page.getByRole('slider').fill(String(handEnd - 1));
  await handShown(handEnd - 1, 1);
  await pressPad(page, 'RB');
  await shown(page, `[data-target="${PLAY_ON}"]`);
  await pressPad(page, 'LB');
  await target(page, PLAY_ON).waitFor({ state: 'detached' });

  await page.getByRole('slider').fill(String(moves.length - 2));
  await steerTo(page, button(page, 'Play the moves'));
  await statusLine(page, /won!/);
});

test('My games says why a game did not count', async () => {
  const person = rig().family[2];
  const computer = { seat: 1, level: 'hard', version: 0 };
  const game = { game: 'gomoku', options: {}, moves: [], mode: 'computer', computer };
  for (const [index, seat] of [0, 0, 1].entries())
    await keep(person, { ...game, key: `given-up-${index}`, ending: { reason: 'resigned', seat } });
  const page = await rig().visit({ path: '/games/history?game=gomoku', as: person, language: 'en' });
  await page.locator('.match-row').nth(2).waitFor();
  expect(await page.locator('.match-row').allTextContents()).toEqual([
    expect.stringContaining('Not counted: the host could not confirm the computer’s play.'),
    expect.stringContaining('Not counted: you have played this very game before.'),
    expect.not.stringContaining('Not counted'),
  ]);

  const ending = { reason: 'resigned', seat: 0 };
  await keep(person, { key: 'one-screen', game: 'chess', options: {}, moves: [], mode: 'local', ending });
  await page.getByRole('button', { name: 'Chess', exact: true }).click();
  await page.getByText('Winner: Black').first().waitFor();
});
