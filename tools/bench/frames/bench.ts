// Plays each arcade game in Chromium by real keys, and reports the script time of its frames.
import { arcadeGames } from '../../../engine/arcade/registry.js';
import { at } from '../../../engine/core/lists.js';
import { pick, roll, seededRandom } from '../../../engine/core/random.js';
import type { ArcadeGame } from '../../../engine/arcade/contract.js';
import { clickTarget } from '../../e2e/testing/play.js';
import { Rig } from '../../e2e/testing/rig.js';
import { percentile } from '../../ai/arena/statistics.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { frameTimes, type FrameTime, type TraceEvent } from './frame-times.js';

const BUDGET_MS = 4;
/** A remote's keys, which work every game. */
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'];
const SCREENS = ['phone', 'tv'] as const;

const line = commandLine(
  `Usage: npm run bench -- frames [${arcadeGames.map(({ id }) => id).join(' | ')}] [--seconds 20] [--webgl]`,
);
const { values, positionals } = line.parse({
  options: { seconds: valued('20'), webgl: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const seconds = line.whole(values.seconds, '--seconds', 1, 300);
const games = line.choose(arcadeGames, ({ id }) => id, positionals);

async function measure(
  rig: Rig,
  { id, variants }: ArcadeGame,
  screen: (typeof SCREENS)[number],
): Promise<FrameTime[]> {
  const page = await rig.visit({ path: `/games/${id}`, screen, motion: true });
  const start = () => clickTarget(page, `start-${at(variants, variants.length - 1)}`);
  await start();
  await rig.browser.startTracing(page, { categories: ['devtools.timeline'] });
  const random = seededRandom(1);
  for (const end = Date.now() + seconds * 1000; Date.now() < end;) {
    if (await page.locator('[data-mode="over"]').count()) await start();
    await page.keyboard.press(pick(random, KEYS), { delay: roll(random, 60, 300) });
  }
  const { traceEvents } = JSON.parse((await rig.browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const problems = await rig.leave();
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return frameTimes(traceEvents);
}

ensureBuilt();
const rig = await Rig.start({ webgl: values.webgl });
try {
  const rows = [];
  for (const game of games) {
    for (const screen of SCREENS) {
      const frames = await measure(rig, game, screen);
      const ms = (key: keyof FrameTime, share: number) =>
        Number(
          percentile(
            frames.map((frame) => frame[key]),
            share,
          ).toFixed(2),
        );
      const p95 = ms('cpuMs', 0.95);
      rows.push({
        game: game.id,
        screen,
        frames: frames.length,
        'CPU median': ms('cpuMs', 0.5),
        'CPU p95': p95,
        'wall p95': ms('wallMs', 0.95),
      });
      if (!(p95 < BUDGET_MS)) process.exitCode = 1;
    }
  }
  console.table(rows);
  console.log(
    `Milliseconds of script in a frame. The budget is ${BUDGET_MS} at CPU p95: ${process.exitCode ? 'missed' : 'met'}.`,
  );
} finally {
  await rig.stop();
}
