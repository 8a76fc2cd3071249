import { expect, test } from '@jest/globals';
import { centreOn, padTarget, steerTo } from './testing/play.js';
import { useRig } from './testing/suite.js';

// Nothing here is found by its words: only by pictures, marks and the board's targets.

const rig = useRig();

/** A device with a Persian voice of its own, one for Latin letters, and one that would send the words away. */
const VOICES = `{
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [
    { lang: 'fa-IR', localService: false, default: true },
    { lang: 'en-GB', localService: true },
    { lang: 'fa-Latn', localService: true },
    { lang: 'fa-IR', localService: true },
  ];
  speechSynthesis.speak = ({ text, voice }) => said.push({ text, lang: voice.lang, isLocal: voice.localService });
}`;

const inMode = (page, mode) => page.locator(`.lesson[data-mode="${mode}"]`).waitFor();
const picture = (page, name) => page.locator(`:is(a, button):has([data-picture="${name}"])`);
const starsOnPath = (page) =>
  page.locator('.path-map [data-stars]').evaluateAll((rows) => rows.map((row) => Number(row.dataset.stars)));

async function tapOn(page, locator) {
  await locator.waitFor({ state: 'attached' });
  const { x, y } = await centreOn(locator);
  await page.touchscreen.tap(x, y);
}

const tapSquares = async (page, ...squares) => {
  for (const square of squares)
    await tapOn(page, page.locator(`[data-target="${square}"][aria-disabled="false"]`));
};

async function skipDemonstration(page) {
  await page.locator('.lesson-cover').tap();
  await inMode(page, 'playing');
}

/** Picks up the one piece that can move, and puts it on a star that it can reach, until none is left. */
async function collectStars(page) {
  const enabled = page.locator('[data-target][aria-disabled="false"]');
  const stars = page.locator('.lesson-star[data-collected="false"]');
  for (let left = await stars.count(); left > 0; left--) {
    await enabled.nth(1).waitFor({ state: 'detached' });
    await tapOn(page, enabled);
    await enabled.nth(1).waitFor({ state: 'attached' });
    const reachable = await Promise.all((await enabled.all()).map(centreOn));
    const places = await Promise.all((await stars.all()).map(centreOn));
    const { x, y } = places.find((star) =>
      reachable.some((to) => Math.hypot(to.x - star.x, to.y - star.y) < 2),
    );
    await page.touchscreen.tap(x, y);
    await stars.nth(left - 1).waitFor({ state: 'detached' });
  }
  await inMode(page, 'won');
}

test('a child who cannot read finds the first lessons and does them, and another device shows the stars', async () => {
  const page = await rig().visit({ screen: 'smallPhone', language: 'fa', script: VOICES });
  await page.locator('[data-game="chess"] .tile-lessons').tap();
  await picture(page, 'hand').tap();

  // The demonstration plays by itself, and then the hand waits over the rook.
  await page.locator('.lesson-star[data-collected="true"]').first().waitFor({ state: 'attached' });
  await page.locator('.lesson-hand[data-pose="waiting"]').waitFor();
  await collectStars(page);
  const said = await page.evaluate('said');
  expect(said[0].text).toMatch(/[\u0600-\u06ff]/);
  expect(said.filter(({ lang, isLocal }) => lang !== 'fa-IR' || !isLocal)).toEqual([]);

  await picture(page, 'rocket').tap();
  await skipDemonstration(page);
  await collectStars(page);

  // With no network, a lesson is still won, and is reported later.
  await page.route('**/api/**', (route) => route.abort());
  await picture(page, 'rocket').tap();
  await skipDemonstration(page);
  await tapSquares(page, 'c1', 'd2');
  await collectStars(page);
  await picture(page, 'path').tap();
  await page.locator('.path-map').waitFor();
  expect((await starsOnPath(page)).slice(0, 4)).toEqual([3, 3, 2, 0]);
  await page.unroute('**/api/**');
  await Promise.all([
    page.waitForResponse(
      (answer) => answer.url().endsWith('/lessons/chess') && answer.request().method() === 'POST',
    ),
    page.reload(),
  ]);

  const other = await rig().visit({ path: '/games/chess/learn' });
  await other.locator('.path-map [data-stars="2"]').waitFor();
  expect((await starsOnPath(other)).slice(0, 4)).toEqual([3, 3, 2, 0]);
});

test('by gamepad, from New game: a miss sets the board up again by itself, and mute silences the voice', async () => {
  const page = await rig().visit({
    path: '/games/chess',
    pad: true,
    script: VOICES,
    as: rig().family[1],
    language: 'en',
  });
  await page.locator('.lessons-link').waitFor();
  await steerTo(page, page.locator('.lessons-link'));
  await page.locator('button:has([data-name="sound"])').click();
  await page.locator('a[href$="/mate-knight"]').click();
  await inMode(page, 'playing');
  for (const square of ['g5', 'e4']) await padTarget(page, square);
  await inMode(page, 'missed');
  await inMode(page, 'playing');
  for (const square of ['g5', 'f7']) await padTarget(page, square);
  await page.locator('[data-stars="3"]').waitFor();
  await page.locator('.lesson-next:focus').waitFor();
  expect(await page.evaluate('said')).toEqual([]);
});
