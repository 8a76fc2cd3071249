import type { Page } from 'playwright-core';

/** Collects every answer of the API and every event of the stream, as the browser receives them. */
export async function overhear(page: Page): Promise<() => Promise<unknown[]>> {
  const heard: unknown[] = [];
  const device = await page.context().newCDPSession(page);
  await device.send('Network.enable');
  device.on('Network.eventSourceMessageReceived', ({ data }) => heard.push(JSON.parse(data)));
  await page.route(/\/api\/(?!stream)/, async (route) => {
    const response = await route.fetch();
    heard.push(await response.json());
    await route.fulfill({ response });
  });
  return async () => {
    await page.unrouteAll({ behavior: 'wait' });
    return heard;
  };
}
