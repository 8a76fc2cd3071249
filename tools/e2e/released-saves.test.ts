import { expect, test } from '@jest/globals';
import { released } from '../../host/testing/released.js';
import { statusLine } from './testing/play.js';
import { shelfOnce } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();
// The computer of the saved Dominoes game now goes by its character's name.
const { storage, screens } = JSON.parse(String(released('browser.json')).replace('"Computer: ', '"Rover: '));
const script = `if (origin !== 'null' && localStorage.length === 0) Object.assign(localStorage, ${JSON.stringify(storage)})`;

test.each(Object.entries(screens))(
  'what 1.0.0 saved in the browser opens %s as it was',
  async (path, labels) => {
    const page = await rig().visit({ path, script });
    for (const [id, label] of Object.entries(labels).slice(0, 1))
      await page
        .getByLabel(label, { exact: true })
        .and(page.locator(`[data-target="${id}"]`))
        .waitFor({ state: 'attached' });
    const shown = await page.$$eval('[data-target]', (all) =>
      all.map((each) => [each.dataset.target, each.ariaLabel]),
    );
    expect(Object.fromEntries(shown)).toMatchObject(labels);
  },
);

test('a lone bishop keeps its win on time, and a result that was never sent is sent', async () => {
  const page = await rig().visit({ path: '/games/chess', script });
  await statusLine(page, 'Black won');
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':outbox:')));
  const { records } = (await rig().api(rig().family[0]).get('/records')).body;
  expect(records).toMatchObject([{ game: 'gomoku', reason: 'resigned' }]);
});

test('the lobby alone moves all that 1.0.0 left unfinished to the host', async () => {
  await rig().visit({ script });
  const games = ['checkers', 'crossmath', 'dominoes', 'dots', 'gomoku', 'starbattle'];
  const saves = await shelfOnce(rig(), ({ length }) => length >= games.length);
  expect(saves.map(({ game }) => game).sort()).toEqual(games);
});
