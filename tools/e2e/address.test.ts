import { expect, test } from '@jest/globals';
import { setUpAdmin } from '../../host/testing/household.js';
import { startTlsProxy } from '../../host/testing/tls-proxy.js';
import { button, heading } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: { TRUST_PROXY: 'loopback' } });

test('once APP_URL is set, one tap moves a device there with its sign-in and what it had saved', async () => {
  const { host } = rig();
  const vera = await setUpAdmin(host);
  const { origin, stop } = await startTlsProxy(host.origin);
  try {
    await host.stop();
    Object.assign(host.env, { APP_URL: origin });
    await host.start();
    const page = await rig().visit({ signedIn: vera.browser, screen: 'phone' });
    const [own, strangers] = [vera.id, 'stranger'].map((id) => `isputnik-games:member:${id}:saved`);
    await page.evaluate((keys) => keys.forEach((key) => localStorage.setItem(key, 'e4')), [own, strangers]);
    await button(page, 'Move this device').click();
    await page.waitForURL(`${origin}/games/`);
    await page.goto(`${origin}/games/admin#address`);
    await heading(page, 'The next step');
    expect(await page.locator('.abilities [data-works="true"]').count()).toBe(2);
    const carried = await page.evaluate(
      (keys) => keys.map((key) => localStorage.getItem(key)),
      [own, strangers],
    );
    expect(carried).toEqual(['e4', null]);
    expect((await vera.browser.get('/me')).status).toBe(401);
  } finally {
    await stop();
  }
});
