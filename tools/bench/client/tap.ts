import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededRandom } from '../../../engine/core/random.js';
import { dots, type DotsMove } from '../../../engine/turns/dots/index.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import type { Person } from '../../../host/wire/index.js';
import { crossingId } from '../../../scenes/grid/names.js';
import { centreOn, enabledTarget, target } from '../../e2e/testing/play.js';
import type { Rig } from '../../e2e/testing/rig.js';
import { savedGame } from '../../e2e/testing/saves.js';
import { frameTimes, type FrameTime, type TraceEvent } from '../frames/frame-times.js';

export const TAP_BUDGET_MS = 50;
const SLOWDOWN = 4;
const POINTS_LEFT = 40;
const SETTLE_MS = 550;

type TracedInput = TraceEvent & { readonly args?: { readonly data?: { readonly type?: string } } };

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

/** The frames that follow each tap of a trace. */
function framesByTap(trace: readonly TracedInput[]): FrameTime[][] {
  const starts = trace
    .filter(({ name, args }) => name === 'EventDispatch' && args?.data?.type === 'pointerdown')
    .map(({ ts }) => ts)
    .sort((a, b) => a - b);
  return starts.map((start, index) =>
    frameTimes(trace.filter(({ ts }) => ts >= start && ts < (starts[index + 1] ?? Infinity))),
  );
}

/** On a slowed phone, the script time of each frame that follows a tap to aim, and the tap that plays. */
export async function timeTaps(rig: Rig, person: Person, taps: number, motion: boolean) {
  const { stored, next } = nearlyFullBoard(taps);
  const script = savedGame(person, dots.id, stored, null);
  // A patient tap would run script of its own in the page.
  const page = await rig.visit({
    path: '/games/dots',
    as: person,
    screen: 'phone',
    hasty: true,
    motion,
    script,
  });
  await enabledTarget(page, 'zoom-in');
  const ids = next.map(crossingId);
  const points = await Promise.all(ids.map((id) => centreOn(target(page, id))));
  const device = await page.context().newCDPSession(page);
  await rig.browser.startTracing(page, { categories: ['devtools.timeline'] });
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await sleep(2 * SETTLE_MS);
  for (const { x, y } of points.flatMap((point) => [point, point])) {
    await page.touchscreen.tap(x, y);
    await sleep(SETTLE_MS);
    // One more frame, so that script which ran after the drawing is counted too.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 50))));
  }
  const trace = JSON.parse((await rig.browser.stopTracing()).toString()) as { traceEvents: TracedInput[] };
  const byTap = framesByTap(trace.traceEvents);
  if (byTap.length !== 2 * taps) throw new Error(`The trace holds ${byTap.length} taps of ${2 * taps}.`);
  for (const id of ids)
    if (await target(page, id).isEnabled()) throw new Error(`Two taps on ${id} placed no dot.`);
  await page.context().close();
  const [aims = [], plays = []] = [0, 1].map((turn) => byTap.filter((_, index) => index % 2 === turn));
  return { movesBefore: stored.moves.length, aims, plays };
}
