import type { Locator, Page, Response } from 'playwright-core';
import { centreOf, type Point, type Rect } from '../../../scenes/stage/geometry.js';
import type { Direction } from '../../../scenes/stage/services.js';
import { pressPad } from './fake-pad.js';
import { unshielded } from './patience.js';

export const target = (page: Page, id: string): Locator => page.locator(`[data-target="${id}"]`);

/** Resolves when the page has drawn its next frame. */
export const drawn = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Resolves when the target is there to be played. */
export const enabledTarget = (page: Page, id: string): Promise<void> =>
  page.locator(`[data-target="${id}"][aria-disabled="false"]`).waitFor({ state: 'attached' });

/** Resolves when a screen reader would say that this square holds `what`. */
export const holds = (page: Page, square: string, what: string): Promise<void> =>
  page.locator(`[data-target="${square}"][aria-label="${square}, ${what}"]`).waitFor({ state: 'attached' });

/** Resolves when this is among the last things that a screen reader was told. */
export const announced = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator('[data-announcer]', { hasText: text }).first().waitFor({ state: 'attached' });

export async function centreOn(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${String(locator)} is not on screen.`);
  return centreOf(box);
}

/** Where a target lies, once it can be played. It asks the page less often than `centreOn` does. */
async function spotOf(page: Page, id: string): Promise<Point> {
  await enabledTarget(page, id);
  const box = await page.evaluate(
    (id) =>
      document.querySelector(`[data-target="${id}"]`)?.getBoundingClientRect().toJSON() as Rect | undefined,
    id,
  );
  return box ? centreOf(box) : spotOf(page, id);
}

/** A real click on the canvas, where the accessible board says that the target lies. */
export async function clickTarget(page: Page, id: string): Promise<void> {
  const { x, y } = await spotOf(page, id);
  await page.mouse.click(x, y);
}

export async function tapTarget(page: Page, id: string): Promise<void> {
  const { x, y } = await spotOf(page, id);
  await page.touchscreen.tap(x, y);
}

/** Puts fingers down, slides each through its own list of points, and lifts them all. */
export async function slideFingers(page: Page, ...paths: Point[][]): Promise<void> {
  await unshielded(page, 'all');
  const device = await page.context().newCDPSession(page);
  for (const step of paths[0]?.keys() ?? []) {
    const touchPoints = paths.flatMap((path, id) => (path[step] ? [{ ...path[step], id }] : []));
    await device.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await device.detach();
}

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

/** The same inside the open dialog. */
export const dialogButton = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

export const heading = (page: Page, name: string): Promise<void> =>
  page.getByRole('heading', { name }).waitFor();

/** Once a game is over, its result stands in the line's place. */
export const statusLine = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator('.table-status:visible, .result-words', { hasText: text }).waitFor();

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const MOST_STEPS = 150;

/** The directions from the focus towards an element, best first; none when it has the focus. */
function headings(goal: Element): { from: string; ways: Direction[] } {
  const focus = document.activeElement ?? document.body;
  const [here, there] = [focus.getBoundingClientRect(), goal.getBoundingClientRect()];
  const dx = there.x + there.width / 2 - here.x - here.width / 2;
  const dy = there.y + there.height / 2 - here.y - here.height / 2;
  const across: Direction[] = dx > 0 ? ['right', 'left'] : ['left', 'right'];
  const upright: Direction[] = dy > 0 ? ['down', 'up'] : ['up', 'down'];
  const [main, other] = Math.abs(dy) > here.height / 2 ? [upright, across] : [across, upright];
  const ways = [...main.slice(0, 1), ...other, ...main.slice(1)];
  return { from: `${here.x + scrollX},${here.y + scrollY},${here.width}`, ways: focus === goal ? [] : ways };
}

/** Walks the focus to an element by the D-pad or the arrow keys alone, and presses A or Enter on it. */
export async function steerTo(page: Page, goal: Locator, by: 'pad' | 'keys' = 'pad'): Promise<void> {
  const visits = new Map<string, number>();
  for (let step = 0; step < MOST_STEPS; step++) {
    const { from, ways } = await goal.evaluate(headings);
    const visit = visits.get(from) ?? 0;
    visits.set(from, visit + 1);
    const way = ways[visit % 4];
    await (by === 'pad' ? pressPad(page, way ?? 'A') : page.keyboard.press(way ? ARROWS[way] : 'Enter'));
    if (!way) return;
  }
  throw new Error(`The arrows never reached ${String(goal)}.`);
}

export async function padTarget(page: Page, id: string): Promise<void> {
  await enabledTarget(page, id);
  await steerTo(page, target(page, id));
}

/** The face in the New game form that starts a game at this level. */
export const levelCard = (page: Page, level: string): Locator =>
  page.locator('.character', { has: page.getByText(level, { exact: true }) });

/** The row of the New game form that unfolds its options. */
export const optionsRow = (page: Page): Locator => page.locator('.form-options:not([open]) > summary');

/** Picks chips of the open New game form by their labels, and starts the game: by its face, if one is a level. */
export async function startGame(page: Page, ...chips: string[]): Promise<void> {
  let start = page.locator('.game-form footer .primary');
  await start.waitFor();
  for (const chip of chips) {
    if (await levelCard(page, chip).isVisible()) {
      start = levelCard(page, chip);
      continue;
    }
    const shown = dialogButton(page, chip).first();
    if (!(await shown.isVisible()) && (await optionsRow(page).isVisible())) await optionsRow(page).click();
    await shown.click();
  }
  await start.click();
  await page.locator('[data-phase="playing"] [data-target]').first().waitFor({ state: 'attached' });
}

/** Resigns a game on this device, and resolves to the host's answer to its result. */
export async function resignHere(page: Page): Promise<Response> {
  await button(page, 'Resign').click();
  const [sent] = await Promise.all([
    page.waitForResponse('**/api/records'),
    dialogButton(page, 'Resign').click(),
  ]);
  return sent;
}

/** The host takes the next POST to a path with this ending, and the page never hears of it. */
export async function loseNextAnswer(page: Page, ending: string): Promise<void> {
  let isLost = false;
  await page.route(
    (url) => url.pathname.endsWith(ending),
    async (route) => {
      if (isLost || route.request().method() !== 'POST') return route.continue();
      isLost = true;
      await route.fetch();
      return route.abort();
    },
  );
}

/** A visit's script: counts in `window.cues` each sound that is really started. */
export const COUNT_CUES = `{
  const { start } = AudioBufferSourceNode.prototype;
  window.cues = 0;
  AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
    if (duration) cues++;
    start.call(this, when, offset, duration);
  };
}`;

/** From a member's own menu. */
export async function pickFromMenu(page: Page, entry: string): Promise<void> {
  await page.locator('.top-bar .person').click();
  await page.getByRole('dialog').getByText(entry, { exact: true }).click();
}
