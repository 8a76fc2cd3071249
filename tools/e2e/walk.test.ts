// The tightest corner of `npm run verify -- walk`: the smallest phone, in the longest words.
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Family } from './walk/family.js';
import { HANDS } from './walk/hands.js';
import { inspect } from './walk/inspect.js';
import { STOPS } from './walk/stops.js';
import { seriousViolations } from './testing/axe.js';
import { Rig, SCREENS } from './testing/rig.js';

const [touch] = HANDS;
const stops = new Map(STOPS.map((stop) => [stop.name, stop]));
const NOWHERE = '/games/no/such/page';

// Loading the page and axe costs more than most stops, so the admin makes them all on one phone.
let rig, family, phone;
beforeAll(async () => {
  rig = await Rig.start({ env: {}, thrifty: true });
  family = await Family.found(rig.host, 'ru');
  phone = await newPhone({ path: NOWHERE, signedIn: family.admin.api });
});
afterEach(async () => {
  for (const context of rig.browser.contexts()) if (context !== phone.context()) await context.close();
  await follow(NOWHERE);
  await phone.locator('.notice').waitFor();
  expect(rig.problems.splice(0)).toEqual([]);
});
afterAll(() => rig.stop());

/** With a tablet's coarse pixels, which change no layout and are a quarter as many to draw. */
async function newPhone({ path = '/games/', ...visit }) {
  const page = await rig.visit({ ...visit, path: 'about:blank', language: 'ru', screen: 'tablet' });
  await page.setViewportSize(SCREENS.smallPhone.viewport);
  await page.goto(rig.host.origin + path);
  return page;
}

/** As a link does. */
const follow = (path) => phone.evaluate((to) => history.pushState(null, '', to), path);

async function open(visit) {
  if ('signedIn' in visit) return newPhone(visit);
  const { path = '/games/', script } = visit;
  if (script) await phone.evaluate(script);
  await follow(path);
  return phone;
}

async function reach(name) {
  const stop = stops.get(name);
  await phone.setViewportSize(SCREENS[stop.isForBigScreens ? 'laptop' : 'smallPhone'].viewport);
  const page = await open((await stop.visit?.(family)) ?? {});
  await stop.arrive(page, touch);
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return page;
}

const faultsOn = async (page) => [...(await inspect(page, 'touch')), ...(await seriousViolations(page))];

test.each([...stops.keys()])('%s fits the smallest screen, and axe finds nothing serious', async (name) => {
  expect(await faultsOn(await reach(name))).toEqual([]);
});

test('both checks notice a fault', async () => {
  const page = await reach('not-found');
  await page.evaluate(() => {
    const nameless = document.querySelector('main').appendChild(document.createElement('button'));
    nameless.id = 'nameless';
    nameless.style.cssText = 'width: 8px; height: 8px; padding: 0';
  });
  expect(await faultsOn(page)).toEqual([
    expect.stringContaining('small control'),
    expect.stringContaining('button-name'),
  ]);
  await page.evaluate(() => document.getElementById('nameless').remove());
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
