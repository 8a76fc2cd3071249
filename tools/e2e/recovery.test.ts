import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { addAndJoin, setUpAdmin } from '../../host/testing/household.js';
import { seriousViolations } from './testing/axe.js';
import { button, heading } from './testing/play.js';
import { useRig } from './testing/suite.js';

const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
const [DB_PATH, backups] = [join(folder, 'games.sqlite'), join(folder, 'backups')];
const rig = useRig({ env: { DB_PATH } });
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function restart(whileDown) {
  await rig().host.stop();
  whileDown();
  await rig().host.start();
}
const setUpLink = async () => (await rig().host.greeting)[0].trim();
const removeBackups = () => rmSync(backups, { recursive: true });

test('a family whose database is emptied is offered its backup, and hears when backups fail', async () => {
  const { host } = rig();
  const vera = await setUpAdmin(host);
  const ilya = await addAndJoin(host, vera.browser, 'Ilya');
  await vera.browser.post('/matches', {
    game: 'dots',
    options: { size: 10 },
    opponent: { id: ilya.id, name: 'Ilya' },
  });
  // So that today's backup is taken again.
  await restart(removeBackups);

  await restart(() => truncateSync(DB_PATH));
  const anew = await rig().visit({ path: await setUpLink(), screen: 'phone' });
  await button(anew, 'Start a new family instead').tap();
  await anew.getByRole('textbox').fill('Anna');
  await button(anew, 'Let’s go!').tap();
  await anew.getByText('Your earlier games are in a backup.').waitFor();
  expect(await seriousViolations(anew)).toEqual([]);
  await button(anew, 'Leave it').tap();
  await anew.locator('.backup-trouble').waitFor({ state: 'detached' });
  await anew.close();

  await restart(() => truncateSync(DB_PATH));
  const phone = await rig().visit({ path: await setUpLink(), screen: 'phone', signedIn: vera.browser });
  await phone.getByText('Daily backup · 1 game').waitFor();
  expect(await seriousViolations(phone)).toEqual([]);
  await button(phone, 'Bring back').tap();
  await heading(phone, 'Vera');
  expect((await ilya.browser.get('/matches')).body.matches).toHaveLength(1);

  await restart(() => {
    removeBackups();
    writeFileSync(backups, '');
  });
  await phone.reload();
  await phone.getByText('Backups are failing.').waitFor();
  await phone.getByRole('link', { name: 'Open backups' }).tap();
  await heading(phone, 'Kept copies');
  expect(await seriousViolations(phone)).toEqual([]);
});
