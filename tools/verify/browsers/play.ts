import { hasPart } from '../../../engine/turns/games.js';
import type { SceneManifest } from '../../../scenes/manifest.js';
import type { Point } from '../../../scenes/stage/geometry.js';
import { latestSave } from '../../e2e/testing/saves.js';
import { until, type Driver } from './driver.js';

const ENABLED = '[data-target][aria-disabled="false"]';

/** From here on, the page lists its own errors. One that came earlier leaves no board to play on. */
const WATCH_FOR_ERRORS = `(() => {
  const note = (what) => problems.push(String(what));
  window.problems = [];
  console.error = note;
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
})()`;

const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;

/** `null` while it is missing, or the page would ignore a press there. */
const middleOf = (selector: string) => `(() => {
  const box = ${find(selector)}?.getBoundingClientRect();
  return box && !${find('.shield')} ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
})()`;

const shown = (driver: Driver, selector: string) =>
  until(selector, () => driver.evaluate(`!!${find(selector)}`));

async function press(driver: Driver, selector: string): Promise<void> {
  await driver.click(await until(selector, () => driver.evaluate<Point | null>(middleOf(selector))));
}

/** Whether the saved game has a move of the person's, and one of a computer's after it. */
async function wasAnswered(driver: Driver, game: string): Promise<boolean> {
  const { movers, computer } = await driver.evaluate<{
    movers: number[];
    computer: { seat: number | number[] };
  }>(latestSave(game));
  const byComputer = movers.map((seat) => [computer.seat].flat().includes(seat));
  return byComputer.includes(false) && byComputer.includes(true, byComputer.indexOf(false));
}

/** Presses what the board offers until a move has been made: first whatever the last press lit up. */
async function playTurns(driver: Driver, game: string): Promise<string> {
  if (!hasPart(game, 'computer')) {
    await shown(driver, '.game-page canvas');
    return 'opened; it has no computer';
  }
  await press(driver, '.game-form footer .primary');
  await shown(driver, '[data-phase="playing"] [data-target]');
  let before: string[] = [];
  let presses = 0;
  await until('the computer’s answer', async () => {
    if (await wasAnswered(driver, game)) return true;
    const offered = await driver.evaluate<string[]>(
      `[...document.querySelectorAll('${ENABLED}')].map(({ dataset }) => dataset.target)`,
    );
    const id =
      ['ready', 'random'].find((each) => offered.includes(each)) ??
      offered.find((each) => !before.includes(each)) ??
      offered[presses % offered.length];
    const point = id && (await driver.evaluate<Point | null>(middleOf(`[data-target="${id}"]`)));
    if (!point) return false;
    [before, presses] = [offered, presses + 1];
    await driver.click(point);
    return false;
  });
  return 'a move played and answered';
}

async function playArcade(driver: Driver): Promise<string> {
  await press(driver, '[data-target^="start-"]');
  await shown(driver, '[data-mode="playing"]');
  await press(driver, '[data-target="pause"]');
  await shown(driver, '[data-paused="true"]');
  return 'a run started and paused';
}

async function playPuzzle(driver: Driver): Promise<string> {
  await shown(driver, ENABLED);
  const note = () => driver.evaluate<string>(`${find('.puzzle-note')}.textContent`);
  const prompt = await note();
  await press(driver, '.puzzle-actions [data-name="bulb"]');
  await until('a hint', async () => (await note()) !== prompt);
  return 'a hint given';
}

/** Opens a game and plays a little by real clicks. Resolves to what was done. */
export async function play(driver: Driver, origin: string, { id, kind }: SceneManifest): Promise<string> {
  await driver.open(`${origin}/games/${id}`);
  await driver.evaluate(WATCH_FOR_ERRORS);
  const done = await { turns: playTurns, arcade: playArcade, puzzle: playPuzzle }[kind](driver, id);
  const problems = await driver.evaluate<string[]>('problems');
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return done;
}
