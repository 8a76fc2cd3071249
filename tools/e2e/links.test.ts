import httpProxy from '@fastify/http-proxy';
import { expect, test } from '@jest/globals';
import Fastify from 'fastify';
import { heading } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: {} });

test.each([404, 401, 200])(
  'a proxy that forwards only /games/, and answers the rest %i, is named as the cause',
  async (status) => {
    const proxy = Fastify({ forceCloseConnections: true });
    await proxy.register(httpProxy, {
      upstream: rig().host.origin,
      prefix: '/games',
      rewritePrefix: '/games',
    });
    proxy.setNotFoundHandler((_, reply) =>
      reply.code(status).type('text/html').send('<h1>Another site</h1>'),
    );
    const origin = await proxy.listen({ host: '127.0.0.1', port: 0 });
    try {
      const [link] = await rig().host.printed(/\/games\/setup\/\S+/);
      for (const path of [link, '/games/']) {
        const page = await rig().visit({ path: origin + path });
        await page.getByText('must forward the whole site').waitFor();
        expect(await page.getByText('no longer works').count()).toBe(0);
      }
    } finally {
      await proxy.close();
    }
  },
);

test('a link that the host itself refuses is told as that', async () => {
  const page = await rig().visit({ path: `/games/join/${'x'.repeat(32)}` });
  await heading(page, 'This link no longer works');
  expect(await page.getByText('Check that all of it was copied').count()).toBe(1);
});

test('a link pasted into the page lets a device in, and opened again says that it is in', async () => {
  const [link] = await rig().host.printed(/http:\S+\/games\/setup\/\S+/);
  const page = await rig().visit();
  const field = page.getByLabel('Or paste the link here');
  await field.fill('https://example.org/games/');
  await page.keyboard.press('Enter');
  await page.getByText('Check that all of it was copied').waitFor();
  await field.fill(`Here it is: ${link}.`);
  await page.keyboard.press('Enter');
  await page.waitForURL(link);
  await page.getByRole('textbox').fill('Vera');
  await page.keyboard.press('Enter');
  await heading(page, 'Hello, Vera!');
  await page.goto(link);
  await heading(page, 'You are in already');

  await page.goto(`${rig().host.origin}/games/dots/m/somebody-elses`);
  await page.getByText('A guest’s link is for the guest').waitFor();
});
