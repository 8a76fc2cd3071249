import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { moonrace } from '../../engine/turns/moonrace/index.js';
import { openFlights } from '../../engine/turns/moonrace/rules.js';
import { distinctFlights } from '../../engine/turns/moonrace/track.js';
import { playAtRandom } from '../../engine/turns/testing/random-play.js';
import { pressPad } from './testing/fake-pad.js';
import {
  button,
  centreOn,
  clickTarget,
  COUNT_CUES,
  dialogButton,
  enabledTarget,
  heading,
  resignHere,
  startGame,
  statusLine,
  tapTarget,
  target,
} from './testing/play.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
const path = '/games/moonrace';
const logged = (page, text) => page.locator('.comms-log', { hasText: text }).waitFor({ state: 'attached' });

/** A game at random, cut at the first position that suits, given the states from there on. */
function gameWhere(options, suits) {
  for (const seed of range(200)) {
    const { states, moves } = playAtRandom(moonrace, options, seed, seed);
    const ply = states.findIndex((state, at) => state.status.turn === 0 && suits(states.slice(at, at + 3)));
    if (ply >= 0) return { options, seed, moves: moves.slice(0, ply), states: states.slice(ply) };
  }
  throw new Error('No game has such a position.');
}

const resume = (game, visit, computer = null) =>
  rig().visit({
    path,
    ...visit,
    script: `${COUNT_CUES};${savedGame(rig().family[0], 'moonrace', game, computer)}`,
  });

test('one double tap on the die rolls once, counts the hops aloud and wins; the race replays', async () => {
  const game = gameWhere(
    { players: 2, rockets: 2 },
    ([, rolled, end]) =>
      end?.status.kind === 'finished' && openFlights(rolled).length === 1 && rolled.die > 2,
  );
  const computer = { seat: 1, level: 'easy', version: 0 };
  const page = await resume(game, { screen: 'smallPhone', motion: true }, computer);
  await enabledTarget(page, 'die');
  // The first touch lets the page make sound, and a tap that does nothing is answered with a chime.
  const hangar = await centreOn(target(page, 'fleet:1'));
  while ((await page.evaluate('cues')) === 0) await page.touchscreen.tap(hangar.x, hangar.y);
  await page.evaluate('cues = 0');
  const sent = page.waitForResponse('**/api/records');
  await target(page, 'die').evaluate((die) => [die.click(), die.click()]);
  await heading(page, 'You won!');
  // Beside the hops: the die, the landing and the fanfare.
  expect(await page.evaluate('cues')).toBe(game.states[1].die + 3);
  expect((await sent).request().postDataJSON().moves).toHaveLength(game.moves.length + 2);

  await dialogButton(page, 'Look back').tap();
  await page.locator('[data-phase="replay"] [data-target="die"]').waitFor({ state: 'attached' });
  expect(await target(page, 'fleet:1').getAttribute('aria-label')).toMatch(/^Bolt, rockets: /);
});

test('four on one screen: the pad goes round the lit rockets and bumps, and a dark one says why not', async () => {
  const game = gameWhere({ players: 4, rockets: 4 }, ([state]) => {
    const [first, second] = distinctFlights(openFlights(state));
    return state.die < 6 && state.rockets[0].includes(-1) && !first?.bumped && second?.bumped;
  });
  const [state] = game.states;
  const [first, second] = distinctFlights(openFlights(state));
  const page = await resume(game, { screen: 'tv', pad: true });
  await statusLine(page, `Red: ${state.die}! Pick a lit rocket`);
  const waiting = await centreOn(target(page, `rocket:${state.rockets[0].indexOf(-1)}`));
  await page.mouse.click(waiting.x, waiting.y);
  await page.getByText('Only a six launches a rocket.').first().waitFor();

  await target(page, `rocket:${first.rocket}`).focus();
  await pressPad(page, 'right');
  const victim = ['Red', 'Blue', 'Yellow', 'Green'][second.bumped.seat];
  expect(await page.locator(':focus').getAttribute('aria-label')).toMatch(new RegExp(`Bumps .?${victim}`));
  await pressPad(page, 'A');
  await logged(page, 'back to the hangar');
  await statusLine(page, 'Blue');
  await enabledTarget(page, 'die');
  await page.keyboard.press('Enter');
  await logged(page, /back to the hangar.*Blue rolled/);
});

test('a finger aims before it flies one of two neighbours', async () => {
  const game = gameWhere({ players: 2, rockets: 2 }, ([state]) => {
    const [first, second] = openFlights(state);
    return second && first.from > 0 && second.from === first.from + 1;
  });
  const page = await resume(game, { screen: 'smallPhone' });
  await tapTarget(page, 'rocket:0');
  await tapTarget(page, 'rocket:1');
  expect(await target(page, 'rocket:0').getAttribute('aria-disabled')).toBe('false');
  await tapTarget(page, 'rocket:1');
  await target(page, 'rocket:0').waitFor({ state: 'detached' });
});

test('three start on one screen, and a resignation ends the race', async () => {
  const page = await rig().visit({ path });
  await startGame(page, 'One screen', 'Three');
  await clickTarget(page, 'die');
  await logged(page, 'Red rolled');
  expect((await resignHere(page)).status()).toBe(201);
  await page.getByRole('dialog').getByRole('img', { name: 'Place 2' }).waitFor();
});

test('two people and a computer race online, and the big screen follows', async () => {
  const [vera, ilya, babushka] = rig().family;
  const first = await rig().visit({ path, as: vera, screen: 'phone', language: 'en' });
  for (const chip of ['Online', 'Three', ilya.name, 'Send invitation'])
    await dialogButton(first, chip).first().tap();
  await heading(first, 'Waiting for Ilya');
  const match = new URL(first.url()).pathname;
  const second = await rig().visit({ path: match, as: ilya, language: 'en' });
  await button(second, 'Accept').click();
  await enabledTarget(first, 'die');
  await rig()
    .api(vera)
    .post(`/matches/${match.split('/').at(-1)}/big-screen`, { shared: true });
  const tv = await rig().visit({
    path: '/games/tv',
    as: babushka,
    screen: 'tv',
    language: 'en',
    motion: true,
  });

  // Each sees their own hangar at the bottom, and plays until the computer has rolled.
  for (const [seat, page] of [first, second].entries())
    expect((await centreOn(target(page, `fleet:${seat}`))).y).toBeGreaterThan(
      (await centreOn(target(page, 'die'))).y,
    );
  const hasRolled = () => first.locator('[data-announcer]', { hasText: 'Bolt: rolled' }).count();
  while (!(await hasRolled()))
    for (const page of [first, second])
      await page.locator('[data-target][aria-disabled="false"]').evaluateAll(([lit]) => lit?.click());
  await tv.locator('[data-target="die"][aria-label^="The die shows"]').waitFor({ state: 'attached' });
});

test('seats given to members keep their names through a reload, and the race is in their histories', async () => {
  const [, ilya, babushka] = rig().family;
  const page = await rig().visit({ path, screen: 'smallPhone' });
  await startGame(page, 'One screen', 'Three', ilya.name, babushka.name);
  await page.reload();
  await statusLine(page, /Ilya.?: Roll the die/);
  expect((await resignHere(page)).status()).toBe(201);

  const theirs = await rig().visit({ path: '/games/history', as: ilya, language: 'en' });
  await theirs.getByRole('link', { name: /Бабушка.*Place \d.*On one screen/ }).click();
  await theirs.locator('[data-phase="replay"] .table-layout', { hasText: /Бабушка.*Yellow.*Ilya/ }).waitFor();
});
