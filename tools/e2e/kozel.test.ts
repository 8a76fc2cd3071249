import { expect, test } from '@jest/globals';
import { playToTheEnd } from './testing/dominoes.js';
import {
  button,
  clickTarget,
  dialogButton,
  heading,
  startGame,
  statusLine,
  tapTarget,
  target,
  centreOn,
} from './testing/play.js';
import { fixedDeals } from './testing/saves.js';
import { useRig } from './testing/suite.js';

// Played as it is below, this deal ends a game in two hands, where most take seven.
const rig = useRig({ env: fixedDeals(120) });

test('three phones and a computer play two against two, through a restart and a player leaving', async () => {
  const { host, family } = rig();
  const [vera, ilya, babushka] = family;
  const visit = (as, screen, path) => rig().visit({ as, screen, path, language: 'en' });
  const first = await visit(vera, 'smallPhone', '/games/dominoes');
  for (const chip of ['Online', 'Two pairs', ilya.name, babushka.name])
    await dialogButton(first, chip).first().tap();
  await first.getByRole('group', { name: 'Your partner' }).getByRole('button', { name: 'Computer' }).tap();
  await dialogButton(first, 'Send invitation').tap();
  await heading(first, 'Waiting for Ilya and');
  const path = new URL(first.url()).pathname;
  const read = async () =>
    (
      await rig()
        .api(vera)
        .get(`/matches/${path.split('/').at(-1)}`)
    ).body;

  const second = await visit(ilya, 'phone', '/games/');
  await second
    .locator('.match-row', { hasText: 'Partner: Бабушка' })
    .getByRole('button', { name: 'Accept' })
    .tap();
  const third = await visit(babushka, 'phoneSideways', path);
  await heading(third, 'Vera invites you to play');
  await button(third, 'Accept').tap();

  // Each sits at the bottom, with the next seat on the left and the partner opposite.
  const phones = [first, second, undefined, third];
  for (const [seat, page] of phones.entries()) {
    if (!page) continue;
    await page
      .locator('[data-phase="playing"] [data-target^="tile:"]')
      .first()
      .waitFor({ state: 'attached' });
    const [left, partner, right] = await Promise.all(
      [1, 2, 3].map((step) => centreOn(target(page, `hand:${(seat + step) % 4}`))),
    );
    expect([left.x < partner.x, partner.x < right.x, partner.y < left.y]).toEqual([true, true, true]);
  }

  const playing = [first, second].map((page) => playToTheEnd(page, tapTarget));
  await playToTheEnd(third, tapTarget, () => 'stop');
  await host.stop('SIGKILL');
  await host.start();
  await button(third, 'Leave').tap();
  await dialogButton(third, 'Leave').tap();
  await Promise.all(playing);

  const { status, ranks, players, score } = await read();
  expect([status, ranks[3], Math.max(...score) >= 101]).toEqual(['finished', 3, true]);
  expect(players).toMatchObject([{ id: vera.id }, { id: ilya.id }, { computer: 'easy' }, { left: true }]);
  await heading(ranks[0] === 1 ? first : second, 'You won!');
  await first.locator('.players').getByRole('img', { name: 'Left the game' }).waitFor();
}, 400_000);

test.each([
  ['Three', 3],
  ['Two pairs', 4],
])('%s on one device: a hint, a hand against the computers, and its replay', async (chip, players) => {
  const page = await rig().visit({ path: '/games/dominoes', language: 'en' });
  await startGame(page, 'Computer', chip, 'Normal');
  await page.locator('[data-target][aria-disabled="false"]').first().waitFor({ state: 'attached' });
  await button(page, 'Hint').click();
  await statusLine(page, 'Hint:');
  await playToTheEnd(page, clickTarget, () => 'stop');
  await page.reload();
  await target(page, 'summary').waitFor({ state: 'attached' });
  expect(await page.locator('[data-target^="shown:"]').count()).toBe(players);
  await button(page, 'Resign').click();
  const [sent] = await Promise.all([
    page.waitForResponse('**/api/records'),
    dialogButton(page, 'Resign').click(),
  ]);
  expect(sent.status()).toBe(201);
  await dialogButton(page, 'Look back').click();
  await page.locator('[data-phase="replay"] [data-target="hand:2"]').waitFor({ state: 'attached' });
});
