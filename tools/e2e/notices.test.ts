import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { DAY, MINUTE } from '../../host/support/time.js';
import { addAndJoin, setUpAdmin } from '../../host/testing/household.js';
import { patiently, until } from '../../host/testing/patience.js';
import { startPushService } from '../../host/testing/push-service.js';
import { scratchFolder } from '../../host/testing/scratch.js';
import { startTestHost } from '../../host/testing/test-host.js';
import { ensureChromium } from '../setup/chromium.js';
import { button, clickTarget } from './testing/play.js';
import { useRig } from './testing/suite.js';

const NOON = Date.UTC(2026, 5, 1, 12);

let client, service, host, vera, ilya;

process.env.CHROMIUM_PATH = await ensureChromium({ whole: true });

// Headless Chromium reaches no push service, so this one call is answered for it.
const subscribingAs = (subscription) =>
  `PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.subscribedWith = [...applicationServerKey];
    return { toJSON: () => (${JSON.stringify(subscription)}) };
  }`;

/** The built client, whose service worker starts without first fetching the whole box. offline.test.ts sees to that. */
function lightClient() {
  const folder = scratchFolder();
  cpSync('dist/client', folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const worker = join(folder, 'service-worker.js');
  const whole = readFileSync(worker, 'utf8');
  const light = whole.replace(/\{url:.\/games\/static\/[^}]+\},?/g, '');
  expect(light.length).toBeLessThan(whole.length);
  writeFileSync(worker, light);
  return folder;
}

const rig = useRig({
  env: {},
  host: {
    get origin() {
      return host.url;
    },
    async start() {
      client = lightClient();
      service = await startPushService();
      const surroundings = { frozenAt: NOON, pushStandIn: service.origin };
      host = await startTestHost({ GATEWAY_SECRET: '', STATIC_PATH: client }, surroundings);
    },
    async close() {
      await host.stop().then(service.stop);
      rmSync(client, { recursive: true });
    },
  },
});

beforeAll(async () => {
  vera = await setUpAdmin(host);
  ilya = await addAndJoin(host, vera.browser, 'Ilya');
});

test('a move on one device becomes exactly one notice on the other, and a tap on it opens the match', async () => {
  const invitation = { game: 'gomoku', options: {}, opponent: ilya, seat: 0 };
  const { id } = (await vera.browser.post('/matches', invitation)).body;
  await ilya.browser.post(`/matches/${id}/accept`);
  const path = `/games/gomoku/m/${id}`;
  const { key } = (await ilya.browser.get('/push/key')).body;
  const script = subscribingAs(service.subscribe('phone', key));
  const phone = await rig().visit({ signedIn: ilya.browser, screen: 'phone', offline: true, script });
  const context = phone.context();
  await context.grantPermissions(['notifications']);
  await phone.goto(host.url + path);
  const laptop = await rig().visit({ signedIn: vera.browser, path });

  await button(phone, 'Tell me').click();
  await button(phone, 'Turn on').click();
  await phone.getByText('On for this device').waitFor();
  await button(phone, 'No').click();
  expect(Buffer.from(await phone.evaluate('subscribedWith')).toString('base64url')).toBe(key);
  await phone.goto(`${host.url}/games/board`);
  await phone.getByRole('heading', { level: 1 }).waitFor();
  host.advance(6 * MINUTE);

  await clickTarget(laptop, '7,7');
  await patiently(
    'The push',
    until(async () => service.pushed.length > 0),
  );
  host.advance(DAY);
  await until(async () => (await host.services.db.read('notice_outbox')).length === 0);
  const [{ device, headers, ...message }, ...more] = service.pushed;
  expect([device, headers.urgency, more, service.faults]).toEqual(['phone', 'high', [], []]);

  const devtools = await context.newCDPSession(phone);
  const scope = `${host.url}/games/`;
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) =>
      registrations.filter(({ scopeURL }) => scopeURL === scope).forEach(resolve),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  // The first to start. Another, with a wider scope, only leads to the lobby.
  const [worker] = context.serviceWorkers();
  expect(await worker.evaluate('registration.scope')).toBe(scope);
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
    );
  // Chromium forgets a notice if the list is read while it is being shown.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (title, options) =>
      show(title, options).then(() => (self.lastShown = options.body));
  });
  const deliver = async (body) => {
    const data = JSON.stringify({ ...message, body });
    await devtools.send('ServiceWorker.deliverPushMessage', { origin: host.url, registrationId, data });
    await patiently(
      'Showing it',
      until(async () => (await worker.evaluate('self.lastShown')) === body),
    );
  };
  await deliver('An earlier one');
  await deliver(message.body);
  expect(await shown()).toEqual(['Gomoku · Vera: Your move']);

  // No protocol taps a notice, so its event is made by hand, and such a one cannot be prolonged.
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const tap = new self.NotificationEvent('notificationclick', { notification });
    self.dispatchEvent(Object.assign(tap, { waitUntil: () => undefined }));
  });
  await phone.waitForURL(host.url + path);
  expect(await shown()).toEqual([]);

  // At another page, he is told by the page itself.
  await Promise.all([phone.waitForResponse('**/attention'), phone.goto(`${host.url}/games/board`)]);
  const second = (await vera.browser.post('/matches', invitation)).body;
  await phone.getByRole('link', { name: 'Vera invites you to play' }).click();
  await phone.waitForURL(`**/m/${second.id}`);
  await phone.locator('.notice-banner').waitFor({ state: 'detached' });
  await until(async () => (await host.services.db.read('notice_outbox')).length === 0);
  expect(service.pushed).toHaveLength(1);
});
