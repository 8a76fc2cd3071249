import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { moverOf } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import type { Person } from '../../../host/wire/index.js';
import type { Rig } from '../../e2e/testing/rig.js';
import { savedGame } from '../../e2e/testing/saves.js';

/** Counts the frames that scripts ask for, and keeps sight of every canvas context without keeping it alive. */
export const WATCH = `{
  window.watched = { frames: 0, contexts: [] };
  const [ask, { getContext }, known] = [requestAnimationFrame, HTMLCanvasElement.prototype, new WeakSet()];
  window.requestAnimationFrame = (draw) => ask((time) => (watched.frames++, draw(time)));
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && !known.has(context)) watched.contexts.push({ kind, held: new WeakRef(context) });
    if (context) known.add(context);
    return context;
  };
}`;

/** The lobby of someone who has every board game saved, and is to move in each. */
export function visitWatched(rig: Rig, person: Person, motion: boolean): Promise<Page> {
  const saves = gamesWith('computer').map((game) => {
    const { options, seed, state } = openMatch(game, optionsFrom(game), 1, 0);
    const computer = { seat: otherSide(moverOf(state)), level: 'easy', version: 0 } as const;
    return savedGame(person, game.id, { options, seed, moves: [] }, computer);
  });
  return rig.visit({ as: person, screen: 'smallPhone', motion, script: [WATCH, ...saves].join(';') });
}

const framesSoFar = (page: Page): Promise<number> => page.evaluate('watched.frames');

/** Goes from the lobby to a board, does something there once it is drawn, and comes back. */
export async function trip<T>(page: Page, game: string, there: () => Promise<T>): Promise<T> {
  await page.locator(`[data-game="${game}"] a.primary`).dispatchEvent('click');
  await page.locator('[data-target]').first().waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const found = await there();
  await page.goBack();
  await page.locator('.ladder').first().waitFor({ state: 'attached' });
  return found;
}

const LONGEST_OPENING_MS = 20_000;

/** After the board's opening motion: frames drawn in `ms`, and the page's own animations that still run. */
export async function stirring(page: Page, ms: number): Promise<{ frames: number; animations: number }> {
  const giveUp = Date.now() + LONGEST_OPENING_MS;
  const framesIn = async (span: number) => {
    const before = await framesSoFar(page);
    await sleep(span);
    return (await framesSoFar(page)) - before;
  };
  // A frame of our own shows that the browser is drawing at all, and is the only one that a still page has.
  const isStill = async () => {
    const before = await framesSoFar(page);
    for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
    const animations = await runningAnimations(page);
    return (await framesSoFar(page)) - before === 3 && animations === 0;
  };
  while (!(await isStill()) && Date.now() < giveUp) await sleep(100);
  return { frames: await framesIn(ms), animations: await runningAnimations(page) };
}

const runningAnimations = (page: Page): Promise<number> =>
  page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

/** What the page holds after a full collection. */
export async function holdings(page: Page) {
  const device = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await device.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await device.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await device.send('Memory.getDOMCounters');
  await device.detach();
  const contexts = await page.evaluate<{ kind: string; alive: boolean }[]>(
    'watched.contexts.map(({ kind, held }) => ({ kind, alive: held.deref() !== undefined }))',
  );
  const alive = (kind: string) => contexts.filter((context) => context.alive && context.kind === kind).length;
  return { heap, nodes, listeners, webglContexts: alive('webgl'), flatContexts: alive('2d') };
}
