import { expect, test } from '@jest/globals';
import { chaseOf } from '../../engine/puzzles/angles/chase.js';
import { addUpTo } from '../../engine/puzzles/angles/equation.js';
import { angles } from '../../engine/puzzles/angles/rules.js';
import { provedWork, roundaboutWork } from '../../engine/puzzles/angles/testing/problems.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { pressPad } from './testing/fake-pad.js';
import {
  button,
  clickTarget,
  dialogButton,
  enabledTarget,
  padTarget,
  tapTarget,
  target,
} from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const open = (id, visit = {}) => rig().visit({ path: `/games/angles?puzzle=${id}`, ...visit });
const noted = (page, hasText) => page.locator('.puzzle-note', { hasText }).waitFor();
const written = (page, id, words) =>
  page.locator(`[data-target="${id}"][aria-label*="${words}"]`).waitFor({ state: 'attached' });
const progressOf = async (person) => (await rig().api(person).get('/angles/me')).body;
const delivered = (page) => page.locator('[data-delivery="stored"]').waitFor();

async function key(page, value, press = clickTarget) {
  for (const id of [...String(value), 'enter']) await press(page, `key-${id}`);
}

async function type(page, value) {
  await enabledTarget(page, 'key-0');
  await page.keyboard.type(`${value}\n`);
}

/** Through its vertex, which enlarges if it has more angles than one. */
async function pickAngle(page, puzzle, angle, press) {
  await press(page, `vertex-${angle[1]}`);
  if (chaseOf(puzzle).topology.angles.filter((other) => other[1] === angle[1]).length === 1) return;
  await page.locator('[data-target^="sector-"]').first().waitFor({ state: 'attached' });
  await press(page, `angle-${angle}`);
}

/** Turns the pages of chips until one shows. */
async function pickChip(page, id, press) {
  await page
    .locator('[data-target^="theorem-"], [data-target="joint"]')
    .first()
    .waitFor({ state: 'attached' });
  while ((await target(page, id).count()) === 0) {
    const shown = await target(page, 'more').getAttribute('aria-label');
    await press(page, 'more');
    await page.locator(`[data-target="more"]:not([aria-label="${shown}"])`).waitFor({ state: 'attached' });
  }
  await press(page, id);
}

/** Adds one application to a joint step. */
async function cite(page, { theorem, equation }) {
  await pickChip(page, `theorem-${theorem}`, tapTarget);
  const label = () => target(page, 'cite').getAttribute('aria-label');
  const isWanted = (said) =>
    String(said.match(/[A-Z] [A-Z] [A-Z]/g).sort()) ===
    String(equation.terms.map(([, angle]) => [...angle].join(' ')).sort());
  for (let said = await label(); !isWanted(said); said = await label()) {
    await tapTarget(page, 'place-forward');
    await page.locator(`[data-target="cite"]:not([aria-label="${said}"])`).waitFor({ state: 'attached' });
  }
  await tapTarget(page, 'cite');
}

async function takeStep(page, puzzle, step, { press = clickTarget, enter = key } = {}) {
  if (step.fact) {
    await press(page, 'facts');
    await press(page, `fact-${step.fact}`);
  } else {
    await pickAngle(page, puzzle, step.angle, press);
    await enter(page, step.value, press);
  }
  await pickChip(page, `theorem-${step.theorem}`, press);
}

test('the easiest puzzle by touch: a wrong try, the answer, then the proof, and the rating moves with each', async () => {
  const [vera] = rig().family;
  const { answer, steps } = provedWork(shippedPuzzle(angles, 'lines-1'));
  const page = await rig().visit({ screen: 'smallPhone', motion: true });
  await page.getByRole('link', { name: 'Play Angle Chase' }).tap();
  await key(page, answer + 1, tapTarget);
  await noted(page, `is not ${answer + 1}°`);
  await key(page, answer, tapTarget);
  await page.locator('[data-phase="answered"] .game-bar', { hasText: 'Rating 808' }).waitFor();
  expect(await page.locator('[data-announcer] p', { hasText: 'That is the answer' }).count()).toBe(1);

  await tapTarget(page, `theorem-${steps[0].theorem}`);
  await delivered(page);
  const { rating, solves } = await progressOf(vera);
  expect(solves).toMatchObject([{ id: 'lines-1', tries: 1, proved: true, stars: 3 }]);
  expect(rating).toBeGreaterThan(808);
});

test('the hardest puzzle by mouse and keys, proved at once by a longer route, with refusals, Undo and a reload', async () => {
  const person = rig().family[1];
  const puzzle = shippedPuzzle(angles, 'mixed-40');
  const { steps } = roundaboutWork(puzzle);
  const [first, second] = steps;
  const page = await open('mixed-40', { as: person });
  await takeStep(page, puzzle, { ...first, value: first.value + 1 }, { enter: type });
  await noted(page, 'the arithmetic is off');
  await page.keyboard.press('Escape');
  await takeStep(page, puzzle, first, { enter: type });
  await takeStep(page, puzzle, second, { enter: type });
  await page.reload();
  await written(page, 'step-2', `${second.value}°`);
  await page.keyboard.press('Control+KeyZ');
  await target(page, 'step-2').waitFor({ state: 'detached' });

  for (const step of steps.slice(1)) await takeStep(page, puzzle, step, { enter: type });
  await delivered(page);
  await written(
    page,
    'proved',
    `in ${steps.length} steps. It can be done in ${chaseOf(puzzle).shortest.length}.`,
  );
  expect((await progressOf(person)).solves).toMatchObject([
    { id: 'mixed-40', tries: 0, stars: 2, before: 800 },
  ]);
});

test('by gamepad alone, a converse and then the angle that it unlocks', async () => {
  const puzzle = shippedPuzzle(angles, 'lines-60');
  const { steps } = provedWork(puzzle);
  const page = await open('lines-60', { as: rig().family[2], language: 'en', pad: true });
  await enabledTarget(page, 'key-0');
  await pressPad(page, 'B');
  for (const step of steps) await takeStep(page, puzzle, step, { press: padTarget });
  await delivered(page);
  await written(page, 'step-1', 'is parallel to');
});

test('on a small phone, a converse from an equation, with the figure keeping its size under every list', async () => {
  const puzzle = shippedPuzzle(angles, 'lines-60');
  const [{ fact }, last] = provedWork(puzzle).steps;
  const page = await open('lines-60', { screen: 'smallPhone', language: 'ru' });
  await tapTarget(page, 'back');
  const vertex = () => target(page, 'vertex-E').boundingBox();
  const before = await vertex();
  for (const id of ['facts', `fact-${fact}`, 'theorem-alternateInteriorConverse']) await tapTarget(page, id);
  await noted(page, 'Без вычислений');
  await pickChip(page, 'joint', tapTarget);
  await enabledTarget(page, 'more');
  expect(await vertex()).toEqual(before);

  await cite(page, { theorem: 'straightLine', equation: addUpTo(180, 'AEP', 'NEP') });
  await tapTarget(page, 'solve');
  await tapTarget(page, 'theorem-alternateInteriorConverse');
  await written(page, 'step-1', 'Следует из');
  await tapTarget(page, 'target');
  await key(page, last.value, tapTarget);
  await pickChip(page, `theorem-${last.theorem}`, tapTarget);
  await delivered(page);
  await written(page, 'proved', 'за 3 шага');
});

test('a joint step proves what two steps would, and the reference card pictures every theorem', async () => {
  const puzzle = shippedPuzzle(angles, 'triangles-1');
  const { answer, steps } = provedWork(puzzle);
  const page = await open('triangles-1', { screen: 'phone' });
  await key(page, answer, tapTarget);
  for (const id of ['target', `theorem-${steps[1].theorem}`]) await tapTarget(page, id);
  await noted(page, 'first you need');

  await pickChip(page, 'joint', tapTarget);
  for (const rule of chaseOf(puzzle).shortest) await cite(page, rule);
  await button(page, 'Theorems').tap();
  await dialogButton(page, 'Circles').tap();
  const widths = await page
    .locator('.puzzle-reference img')
    .evaluateAll((pictures) =>
      Promise.all(pictures.map((picture) => picture.decode().then(() => picture.naturalWidth > 0))),
    );
  expect(widths).toEqual(Array(8).fill(true));
  await page.keyboard.press('Escape');
  await tapTarget(page, 'solve');
  await delivered(page);
  await written(page, 'proved', 'in 2 steps.');
});

test("hints finish a daily in three stages a step, the day's board moves, and a rival's proof opens", async () => {
  const [, rival, person] = rig().family;
  const { id } = (await rig().api(person).get('/puzzles/daily')).body.games.angles;
  const puzzle = shippedPuzzle(angles, id);
  const work = provedWork(puzzle);
  await rig().api(rival).post(`/angles/${id}/result`, { play: work, hints: 0, seconds: 60 });
  const page = await open('daily', { as: person, language: 'ru' });
  await enabledTarget(page, 'key-0');
  await page.keyboard.press('KeyH');
  await noted(page, /^Теперь/);
  await page.reload();
  await enabledTarget(page, 'key-0');
  for (let hint = 1; hint < 3 * work.steps.length; hint++) await page.keyboard.press('KeyH');
  await delivered(page);
  await page.locator('.solved-card .puzzle-ranking', { hasText: person.name }).waitFor();
  expect(await page.locator('.puzzle-ranking bdi').allTextContents()).toEqual([rival.name, person.name]);
  expect((await progressOf(person)).solves.at(-1)).toMatchObject({
    id,
    hints: 3 * work.steps.length,
    score: 0,
  });

  await page.keyboard.press('Escape');
  await page.locator('.puzzle-actions').getByRole('button', { name: 'Решения' }).click();
  await dialogButton(page, new RegExp(rival.name)).click();
  await page.locator('[data-phase="reading"] [data-target="proved"]').waitFor({ state: 'attached' });
});

test('a Backspace too many keeps the angle, and Tab hands Enter back to the page', async () => {
  const page = await open('lines-1', { as: rig().family[2], language: 'en' });
  await enabledTarget(page, 'key-0');
  for (const key of ['7', 'Backspace', 'Backspace']) await page.keyboard.press(key);
  expect(await target(page, 'key-0').count()).toBe(1);
  await page.keyboard.press('Tab');
  await button(page, 'Theorems').focus();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
});

test('a proof of an answer from another device shows the hints and the time that the answer took', async () => {
  const person = rig().family[1];
  const { answer, steps } = provedWork(shippedPuzzle(angles, 'lines-1'));
  await rig().api(person).post('/angles/lines-1/result', { play: { answer }, hints: 2, seconds: 95 });
  const page = await open('lines-1', { as: person, screen: 'smallPhone' });
  await key(page, answer, tapTarget);
  await tapTarget(page, `theorem-${steps[0].theorem}`);
  await delivered(page);
  const [time, , hints] = await page.locator('.solved-card dd').allTextContents();
  expect([time, hints]).toEqual(['1:35', '2']);
  expect((await progressOf(person)).solves.at(-1)).toMatchObject({ hints: 2, stars: 2, bestSeconds: null });
});
