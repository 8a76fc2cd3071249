import { expect, test } from '@jest/globals';
import { CONTENT_SECURITY_POLICY } from '../../host/identity/browser-policy.js';
import {
  button,
  clickTarget,
  dialogButton,
  enabledTarget,
  heading,
  tapTarget,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: {} });

/** On a phone a point is aimed at, then confirmed. */
async function tapPoint(phone, point) {
  await tapTarget(phone, point);
  await tapTarget(phone, 'place');
}

test('a parent sets up, adds a child, and they play Dots through a restart to a rematch', async () => {
  const { host } = rig();
  const [printed] = await host.printed(/http:\S+\/games\/setup\/\S+/);
  const parent = await rig().visit({ path: printed });
  expect((await parent.reload()).headers()['content-security-policy']).toBe(CONTENT_SECURITY_POLICY);
  await parent.getByRole('textbox').fill(' Vera ');
  await parent.keyboard.press('Enter');
  await heading(parent, 'Hello, Vera!');

  await parent.getByRole('link', { name: 'Add your family' }).click();
  await parent.getByLabel('Name').fill('Илюша');
  await button(parent, 'Русский').click();
  await button(parent, 'Add').click();
  await parent.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  const link = await parent.getByRole('textbox', { name: 'The link' }).inputValue();

  const child = await rig().visit({ path: link, screen: 'phone' });
  await button(child, 'Войти на этом устройстве').tap();
  await heading(child, 'Привет, Илюша!');

  await parent.goto(`${host.origin}/games/`);
  await button(parent, 'Invite someone to Dots').click();
  await parent.getByRole('button', { name: 'Илюша', pressed: true }).waitFor();
  await dialogButton(parent, '15').first().click();
  await dialogButton(parent, 'Send invitation').click();
  await child.locator('[data-group="invitations"]').getByRole('button', { name: 'Принять' }).tap();

  await clickTarget(parent, '5,4');
  await tapPoint(child, '5,5');
  await clickTarget(parent, '6,5');
  await tapPoint(child, '9,9');
  await parent.getByRole('textbox').fill('Look out, Илюша! 🚀');
  await parent.keyboard.press('Enter');
  await child.getByText('Look out, Илюша! 🚀').first().waitFor();
  await clickTarget(parent, '5,6');
  await enabledTarget(child, '8,9');

  expect(await host.stop()).toBe(0);
  await parent.getByText('No connection').waitFor();
  await host.start();
  await tapPoint(child, '8,9');
  await clickTarget(parent, '4,5');
  await enabledTarget(child, '0,0');
  expect(await target(parent, '5,5').getAttribute('aria-label')).toBe('F6, captured red dot');
  expect(host.output).not.toContain('/games/setup/');

  await button(parent, 'End game').click();
  await parent.getByRole('dialog').locator('.danger').click();
  await button(child, 'Принять').tap();
  await heading(parent, 'You won!');
  await child.locator('.result').getByRole('button', { name: 'Реванш' }).tap();
  await parent.getByText('wants a rematch').waitFor();
  await dialogButton(parent, 'Rematch').click();
  await tapPoint(child, '7,7');
  await enabledTarget(parent, '5,5');
  expect(await target(parent, '7,7').getAttribute('aria-label')).toBe('H8, blue dot, last move');

  await child.goto(link);
  await child.getByText('Ссылка уже сработала').waitFor();
});
