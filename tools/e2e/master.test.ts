import { expect, test } from '@jest/globals';
import { startGame, statusLine, tapTarget } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('master answers from a worker that alone loads it, and outlives a reload', async () => {
  const page = await rig().visit({ path: '/games/chess', screen: 'phone', language: 'en' });
  const scriptsOf = (scope) =>
    scope.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await startGame(page, 'Computer', 'Master', 'White');
  for (const square of ['e2', 'e4']) await tapTarget(page, square);
  await page.locator('.move-strip .move').nth(1).waitFor();
  const [worker] = page.workers();
  expect(await scriptsOf(worker)).toContainEqual(expect.stringMatching(/\/master-.*\.js$/));
  expect(await scriptsOf(page)).not.toContainEqual(expect.stringMatching(/\/master-.*\.js$/));

  await page.reload();
  await statusLine(page, 'Your move');
  expect(await page.locator('.game-bar small').textContent()).toContain('Master');
});
