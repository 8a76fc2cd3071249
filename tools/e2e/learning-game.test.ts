import { expect, test } from '@jest/globals';
import { button, clickTarget, holds, resignHere, statusLine, target } from './testing/play.js';
import { fixedSecret, savedOnce } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

async function move(page, from, to) {
  await clickTarget(page, from);
  await clickTarget(page, to);
}

test('a learning game asks before a piece is hung, marks it, and is unrated after a reload', async () => {
  const page = await rig().visit({ path: '/games/chess', script: fixedSecret(1) });
  await page.locator('[data-learning="beginner"]').click();
  await move(page, 'e2', 'e4');
  await savedOnce(page, 'chess', ({ moves }) => moves.length === 2);

  const question = page.getByRole('alertdialog');
  await move(page, 'f1', 'a6');
  await question.getByText(/can take the white bishop a6/).waitFor();
  await page.locator('.danger-arrow').waitFor();
  // The focus is on taking it back, so a second OK plays nothing.
  await page.keyboard.press('Enter');
  await holds(page, 'f1', 'white bishop');

  await page.reload();
  await move(page, 'f1', 'a6');
  await button(page, 'Play it anyway').click();
  await savedOnce(page, 'chess', ({ moves }) => moves.length === 4);
  await page.locator('.threat-marks .danger-sign').first().waitFor();
  await target(page, 'a6')
    .and(page.getByLabel(/can take the white bishop a6/))
    .waitFor({ state: 'attached' });

  // Its address goes on with the same game.
  await page.goto(new URL('/games/chess?learning', page.url()).href);
  await statusLine(page, 'Your move');
  const answer = await resignHere(page);
  expect(answer.request().postDataJSON().moves).toHaveLength(4);
  await statusLine(page, 'Good game!');
  const { key } = answer.request().postDataJSON();
  const { body } = await rig().api(rig().family[0]).get(`/records/${key}`);
  expect(body).toMatchObject({ assisted: true });
});
