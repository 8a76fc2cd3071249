import { expect, test } from '@jest/globals';
import { button, clickTarget, dialogButton, startGame, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('once visited, the games open with the host gone, and a result reaches the board later', async () => {
  const { host } = rig();
  const page = await rig().visit({ offline: true });
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 120_000 });
  await page.evaluate(async () => {
    while (!(await navigator.serviceWorker.getRegistration('/'))?.active)
      await new Promise((resolve) => setTimeout(resolve, 50));
  });

  // A host that hangs is asked for the page, and then given little time for anything else.
  host.signal('SIGSTOP');
  await page.goto(`${host.origin}/games/checkers?daily`);
  await dialogButton(page, 'Play').waitFor();
  await page.locator('h1', { hasText: 'No connection' }).waitFor({ state: 'attached' });
  host.signal('SIGCONT');
  await host.stop();
  await page.goto(`${host.origin}/games`);
  await page.getByRole('link', { name: 'Play Gomoku' }).waitFor();

  for (const game of ['crossmath', 'angles', 'sputnik', 'torpedo']) {
    await page.goto(`${host.origin}/games/${game}`);
    await page.locator('[data-target]').first().waitFor({ state: 'attached' });
  }
  await page.goto(host.origin);
  const note = await page.getByText('No connection').boundingBox();
  expect(note.y + note.height).toBeLessThanOrEqual((await page.locator('.top-bar').boundingBox()).y);
  await page.getByRole('link', { name: 'Play Gomoku' }).click();
  await startGame(page, 'Computer');
  await clickTarget(page, '7,7');
  await page.locator('.comms-log .far').waitFor();
  await button(page, 'Resign').click();
  await dialogButton(page, 'Resign').click();
  await statusLine(page, 'Bolt won');

  const delivered = page.waitForResponse((answer) => answer.url().endsWith('/records') && answer.ok());
  await host.start();
  await delivered;
  await page.goto(`${host.origin}/games/board?game=gomoku`);
  const cells = page.getByRole('row', { name: /Vera/ }).first().getByRole('cell');
  await cells.first().waitFor();
  expect((await cells.allTextContents()).slice(-3)).toEqual(['0', '0', '1']);
});

test('the tab’s title and the app’s badge count the games that wait', async () => {
  const script = 'navigator.setAppBadge = async (count) => void (window.badge = count)';
  const page = await rig().visit({ script });
  await page.getByText('No matches yet').waitFor();
  await rig().startMatch('dots', { size: 10 });
  await page.waitForFunction(() => window.badge === 1 && document.title === '(1) iSputnik Games');
  const manifest = await (
    await page.request.get(await page.locator('link[rel=manifest]').evaluate(({ href }) => href))
  ).json();
  const icons = await Promise.all(
    manifest.icons.map(({ src }) => page.request.get(`${rig().host.origin}/games/${src}`)),
  );
  expect(icons.map((icon) => icon.headers()['content-type'])).toEqual(['image/png', 'image/png']);
});
