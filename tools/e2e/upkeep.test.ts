import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { button, clickTarget, dialogButton, enabledTarget, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

test('an admin downloads a backup, restores it under an open game, undoes that, and reads of it', async () => {
  const { path } = await rig().startMatch('dots', { size: 10 });
  const admin = await rig().visit({ path: '/games/admin#backups', screen: 'phone' });
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('link', { name: 'Download a backup' }).tap(),
  ]);
  const restore = async (buffer) => {
    const [chooser] = await Promise.all([
      admin.waitForEvent('filechooser'),
      button(admin, 'Choose a file').tap(),
    ]);
    await chooser.setFiles({ name: 'копия.sqlite', mimeType: 'application/octet-stream', buffer });
    await dialogButton(admin, 'Restore').tap();
  };
  const player = await rig().visit({ path });
  await Promise.all([player.waitForResponse('**/moves'), clickTarget(player, '4,4')]);

  const later = await rig().visit(await rig().startMatch('gomoku', {}));
  await enabledTarget(later, '7,7');

  await restore(Buffer.from('A shopping list'));
  await admin.getByText('This file is not a games database.').waitFor();
  await restore(readFileSync(await download.path()));
  await enabledTarget(player, '4,4');
  await later.locator('.notice').waitFor();

  await button(admin, /^Go back to/).tap();
  await dialogButton(admin, 'Restore').tap();
  await statusLine(player, 'Ilya to move');
  await enabledTarget(later, '7,7');

  const restoreCopy = async (kind, games) => {
    const copy = admin.getByRole('listitem').filter({ hasText: `${kind} · ${games}` });
    await copy.first().getByRole('button', { name: 'Restore' }).tap();
    await dialogButton(admin, 'Restore').tap();
  };
  await restoreCopy('Before an undo', '1 game');
  await admin.getByText('It holds 1 game now.').waitFor();
  await restoreCopy('Before a restore', '2 games');
  await admin.getByText('It holds 2 games now.').waitFor();

  await admin.getByRole('link', { name: 'Events' }).tap();
  await button(admin, 'Backups').tap();
  await admin.getByText('match.created').first().waitFor({ state: 'detached' });
  expect(await admin.locator('.entries code').allTextContents()).toEqual(
    ['restored', 'restored', 'undone', 'restored', 'taken'].map((what) => `backup.${what}`),
  );
  await admin.getByRole('link', { name: 'Status' }).tap();
  expect(await admin.locator('.facts.large > div').first().textContent()).toBe('Matches in play2');
});
