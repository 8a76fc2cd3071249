import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { pick, seededRandom } from '../../../engine/core/random.js';
import { optionsFrom } from '../../../engine/turns/contract.js';
import { dots, type DotsMove } from '../../../engine/turns/dots/index.js';
import type { Person } from '../../../host/wire/index.js';
import { crossingId } from '../../../scenes/grid/names.js';
import { frameTimes, type FrameTime, type TraceEvent } from '../../arcade/frame-times.js';
import { centreOn, enabledTarget, target } from '../../browser/testing/play.js';
import type { Rig } from '../../browser/testing/rig.js';
import { savedGame } from '../../browser/testing/saves.js';

export const TAP_BUDGET_MS = 50;
const SLOWDOWN = 4;
const POINTS_LEFT = 40;
const SETTLE_MS = 550;

/** Random play on 30 by 30 until few points are open, and then the moves that follow. */
export function nearlyFullBoard(taps: number) {
  const options = dots.parseOptions({ ...optionsFrom(dots), size: 30, targetCaptures: null });
  const random = seededRandom(1);
  const moves: DotsMove[] = [];
  for (let state = dots.createGame(options, 1); dots.legalMoves(state).length > POINTS_LEFT - taps;) {
    const move = pick(random, dots.legalMoves(state));
    moves.push(move);
    state = dots.applyMove(state, move);
  }
  return { stored: { options, seed: 1, moves: moves.slice(0, -taps) }, next: moves.slice(-taps) };
}

async function framesOfTap(rig: Rig, page: Page, id: string): Promise<FrameTime[]> {
  const { x, y } = await centreOn(target(page, id));
  await rig.browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.touchscreen.tap(x, y);
  await sleep(SETTLE_MS);
  // Closes the last frame, so that script which ran after the drawing is counted too.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50))));
  const trace = JSON.parse((await rig.browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  return frameTimes(trace.traceEvents);
}

/** On a slowed phone, the script time of each frame that follows a tap to aim, and the tap that plays. */
export async function timeTaps(rig: Rig, person: Person, taps: number, motion: boolean) {
  const { stored, next } = nearlyFullBoard(taps);
  const script = savedGame(person, dots.id, stored, null);
  const page = await rig.visit({ path: '/games/dots', as: person, screen: 'phone', motion, script });
  await enabledTarget(page, 'zoom-in');
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await sleep(SETTLE_MS);
  const aims: FrameTime[][] = [];
  const plays: FrameTime[][] = [];
  for (const id of next.map(crossingId)) {
    aims.push(await framesOfTap(rig, page, id));
    plays.push(await framesOfTap(rig, page, id));
    if (await target(page, id).isEnabled()) throw new Error(`Two taps on ${id} placed no dot.`);
  }
  await page.context().close();
  return { movesBefore: stored.moves.length, aims, plays };
}
