import { expect, test } from '@jest/globals';
import { hasSecrets } from '../../engine/turns/contract.js';
import { gamesForTwo } from '../../engine/turns/registry.js';
import { button, clickTarget, dialogButton, levelCard, optionsRow, resignHere } from './testing/play.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('a picture chosen on one device shows on another, as does its owner coming and going', async () => {
  const [, ilya] = rig().family;
  const page = await rig().visit({ path: '/games/dots' });
  await dialogButton(page, 'Online').click();
  const chip = dialogButton(page, ilya.name);
  await chip.locator('[data-here="false"]').waitFor();
  const own = await rig().visit({ as: ilya, language: 'en' });
  await page.getByText(`Here now: ${ilya.name}`).waitFor();
  await own.locator('.top-bar .person').click();
  await button(own, 'Change picture').click();
  await button(own, 'Octopus').click();
  await own.locator('.top-bar .person img[src*="octopus"]').waitFor();
  await chip.locator('img[src*="octopus"]').waitFor();
  await own.close();
  await chip.locator('[data-here="false"]').waitFor();
});

test('one tap on a face starts a game, and a strength set by hand is the one played', async () => {
  const page = await rig().visit({ path: '/games/gomoku' });
  await levelCard(page, 'Beginner').click();
  await page.locator('[data-phase="playing"] .player', { hasText: 'Pip' }).waitFor();
  expect((await resignHere(page)).request().postDataJSON().computer).toMatchObject({ level: 'beginner' });
  await page.locator('.player img[src$="#won"]').waitFor();
  await button(page, 'New game').click();
  await optionsRow(page).click();
  await page.getByLabel('Strength, 0 to 100', { exact: true }).fill('73');
  await dialogButton(page, 'Start').click();
  await page.locator('[data-phase="playing"] .player', { hasText: 'Gizmo' }).waitFor();
  await page.reload();
  const sent = await resignHere(page);
  expect([sent.status(), sent.request().postDataJSON().computer]).toMatchObject([
    201,
    { strength: 73, byHand: true },
  ]);
});

test('a character minds a capture', async () => {
  const moves = [
    { from: 'e2', to: 'e4' },
    { from: 'd7', to: 'd5' },
  ];
  const computer = { seat: 1, level: 'beginner', version: 0 };
  const script = savedGame(rig().family[0], 'chess', { options: {}, seed: 1, moves }, computer);
  const page = await rig().visit({ path: '/games/chess', script });
  await clickTarget(page, 'e4');
  await Promise.all([page.locator('.player img[src$="#upset"]').waitFor(), clickTarget(page, 'd5')]);
});

test('every game that takes a clock takes any, in each of its forms', async () => {
  const page = await rig().visit({ language: 'en' });
  for (const game of gamesForTwo.filter((each) => !hasSecrets(each))) {
    await page.goto(`${rig().host.origin}/games/${game.id}`);
    await optionsRow(page).click();
    await dialogButton(page, 'Other…').click();
    for (const mode of await page.locator('.game-form .choice').first().getByRole('button').all()) {
      await mode.click();
      expect(
        await page.locator('.clock-field input').evaluateAll((all) => all.map(({ value }) => value)),
      ).toEqual(['20', '5']);
    }
  }
});
