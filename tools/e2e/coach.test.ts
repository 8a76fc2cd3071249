import { expect, test } from '@jest/globals';
import { glimpse } from './testing/glimpse.js';
import { button, clickTarget, dialogButton, holds, startGame, statusLine, target } from './testing/play.js';
import { savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const suggestedTargets = (page) =>
  page
    .locator('[data-target][aria-label*="suggested"]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.target));

/** Resigns, and resolves to the record that the page then sends. */
async function resign(page) {
  await button(page, 'Resign').click();
  const [answer] = await Promise.all([
    page.waitForResponse('**/api/records'),
    dialogButton(page, 'Resign').click(),
  ]);
  expect(answer.status()).toBe(201);
  return answer.request().postDataJSON();
}

test('a hint says why, marks its move, and leaves the game unrated even after a reload', async () => {
  const moves = ['e2e4', 'e7e5', 'g1f3', 'd8h4'].map((move) => ({
    from: move.slice(0, 2),
    to: move.slice(2),
  }));
  const script = savedGame(rig().family[0], 'chess', { options: {}, seed: 1, moves });
  const page = await rig().visit({ path: '/games/chess', script });
  await button(page, 'Hint').click();
  await statusLine(page, 'Hint: wins the queen');
  await holds(page, 'f3', 'white knight, suggested move to h4');
  expect((await suggestedTargets(page)).sort()).toEqual(['f3', 'h4']);

  await page.reload();
  await statusLine(page, 'Your move');
  expect(await resign(page)).toMatchObject({ assisted: true });
});

test('an undo against the computer says that the game is no longer rated', async () => {
  const moves = [
    { from: 'e2', to: 'e4' },
    { from: 'e7', to: 'e5' },
  ];
  const script = savedGame(rig().family[0], 'chess', { options: {}, seed: 1, moves });
  const page = await rig().visit({ path: '/games/chess', script });
  await glimpse(page, '.toast', 'With an undo, this game is not rated.', () => button(page, 'Undo').click());
});

test('"Match me" weakens after a loss, here at once and on another device through the host', async () => {
  const page = await rig().visit({ path: '/games/gomoku' });
  await startGame(page, 'Match me');
  await clickTarget(page, '3,3');
  await page.locator('.comms-log .far').waitFor();
  expect(await resign(page)).toMatchObject({ computer: { strength: 20 }, assisted: false });
  await dialogButton(page, 'Play again').click();
  await page.getByText(/Match me: 2$/).waitFor();

  const other = await rig().visit({ path: '/games/gomoku' });
  await other.getByRole('img', { name: 'Strength 2 of 100' }).waitFor();
});

test('an invitation at odds helps the chosen person, whichever side the sender takes', async () => {
  const [, ilya] = rig().family;
  const page = await rig().visit({ path: '/games/chess' });
  for (const chip of ['Online', new RegExp(ilya.name), 'Black', 'Queen'])
    await dialogButton(page, chip).first().click();
  await dialogButton(page, 'Send invitation').click();
  await page
    .locator('.board-card', { hasText: 'Vera starts without the queen. The game is not rated.' })
    .waitFor();
  await holds(page, 'd8', 'empty');
  expect(await target(page, 'd1').getAttribute('aria-label')).toBe('d1, white queen');
});

test('every action fits across a small phone in Russian', async () => {
  const page = await rig().visit({ path: '/games/checkers', screen: 'smallPhone', language: 'ru' });
  await startGame(page);
  const fits = await page
    .locator('.table-actions .button')
    .evaluateAll((buttons) =>
      buttons.map(
        (each) => each.scrollWidth <= each.clientWidth && each.getBoundingClientRect().right <= innerWidth,
      ),
    );
  expect(fits).toEqual([true, true, true, true, true]);
});
