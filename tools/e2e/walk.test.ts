// The tightest corner of `npm run verify -- walk`: the smallest phone, in the longest words.
import { beforeAll, expect, test } from '@jest/globals';
import { Family } from './walk/family.js';
import { gameStops } from './walk/games.js';
import { HANDS } from './walk/hands.js';
import { inspect } from './walk/inspect.js';
import { openFor } from './walk/look.js';
import { pageStops } from './walk/pages.js';
import { seriousViolations } from './testing/axe.js';
import { SCREENS } from './testing/rig.js';
import { useRig } from './testing/suite.js';

const rig = useRig({ env: {} });
const [touch] = HANDS;
const stops = new Map([...gameStops, ...pageStops].map((stop) => [stop.name, stop]));

let family;
beforeAll(async () => void (family = await Family.found(rig().host, 'ru')));

async function reach(name) {
  const page = await openFor({ rig: rig(), family, language: 'ru' }, stops.get(name), touch);
  await stops.get(name).arrive(page, touch);
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return page;
}

const faultsOn = async (page) => [...(await inspect(page, 'touch')), ...(await seriousViolations(page))];

test.each([...stops.keys()])('%s fits a small phone, and axe finds nothing serious', async (name) => {
  expect(await faultsOn(await reach(name))).toEqual([]);
});

test('both checks notice a fault', async () => {
  const page = await reach('not-found');
  await page.evaluate(() => {
    const nameless = document.querySelector('main').appendChild(document.createElement('button'));
    nameless.style.cssText = 'width: 8px; height: 8px; padding: 0';
  });
  expect(await faultsOn(page)).toEqual([
    expect.stringContaining('small control'),
    expect.stringContaining('button-name'),
  ]);
});

test('Comms still shows the latest move after the phone is turned', async () => {
  const page = await reach('gomoku');
  await page.setViewportSize(SCREENS.phoneSideways.viewport);
  const hiddenBelow = () => {
    const log = document.querySelector('.comms-log');
    return (
      log.clientHeight > 80 && log.scrollTop > 0 && [log.scrollHeight - log.scrollTop - log.clientHeight]
    );
  };
  const [pixels] = await (await page.waitForFunction(hiddenBelow)).jsonValue();
  expect(pixels).toBeLessThan(2);
});
