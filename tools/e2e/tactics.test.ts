import { expect, test } from '@jest/globals';
import { dailyPlace } from '../../engine/puzzles/pools.js';
import { checkersTactics } from '../../engine/puzzles/tactics/checkers.js';
import { chessTactics } from '../../engine/puzzles/tactics/chess.js';
import { positionIn, tryMove } from '../../engine/puzzles/tactics/rules.js';
import { chessMoves } from '../../engine/puzzles/testing/mistakes.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { squareName } from '../../engine/turns/checkers/squares.js';
import { pressPad } from './testing/fake-pad.js';
import { button, clickTarget, dialogButton, heading, padTarget, tapTarget } from './testing/play.js';
import { readUntil } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const note = (page, text) => page.locator('.puzzle-note', { hasText: text }).waitFor();
const due = (page) => page.locator('.tactics[data-due="true"]').waitFor();
const idOn = (page) => page.locator('.tactics').getAttribute('data-puzzle');

async function play(page, { from, to, promotion, path }, press) {
  await due(page);
  for (const square of path?.map(squareName) ?? [from, to]) await press(page, square);
  if (promotion) await press(page, `choice-${promotion}`);
}

const wrongMoveIn = (game, tactic, work = { moves: [] }) =>
  game.board.legalMoves(positionIn(game, tactic, work), 0).find((move) => !tryMove(game, tactic, work, move));

async function solve(page, { line }, press) {
  for (const move of line.filter((_, ply) => ply % 2 === 0)) await play(page, move, press);
  await page.locator('.tactics[data-phase="done"]').waitFor();
}

test('a chess tactic is solved by touch, and one of a theme with a wrong move, hints and a reload', async () => {
  const [person] = rig().family;
  const page = await rig().visit({ path: '/games/chess-tactics?puzzle=hard-1', screen: 'phone' });
  await solve(page, shippedPuzzle(chessTactics, 'hard-1'), tapTarget);
  await note(page, /Solved!.*\+39/);

  await button(page, 'Train').tap();
  await page.locator('[data-level="mateIn2"]').tap();
  await page.locator('.tactics[data-phase="open"] .puzzle-name', { hasText: 'Mate in two' }).waitFor();
  const tactic = shippedPuzzle(chessTactics, await idOn(page));
  await play(page, wrongMoveIn(chessTactics, tactic), tapTarget);
  await note(page, 'Not that one');
  await page.reload();
  await due(page);
  await button(page, 'Hint').tap();
  await page
    .locator(`[data-target="${tactic.line[0].from}"][aria-label*="uggested"]`)
    .waitFor({ state: 'attached' });
  for (const label of ['Where to?', 'Play it']) await button(page, label).tap();
  await note(page, 'That’s the move!');
  await solve(page, { line: tactic.line.slice(2) }, tapTarget);
  await note(page, /That’s it.*−\d+.*Mate in two/);
  const read = async () => (await rig().api(person).get('/chess-tactics/me')).body.solves;
  expect(await readUntil(read, ({ length }) => length === 2)).toMatchObject([
    { score: 1 },
    { score: 0, tries: 1, hints: 2 },
  ]);
});

test('checkers tactics are found from the lobby and solved by gamepad, and their daily joins Today', async () => {
  const script = 'navigator.share = async (data) => void (window.shared = data)';
  const page = await rig().visit({ pad: true, script });
  const dailies = page.locator('[data-daily*="tactics"]');
  await page.locator('[data-daily="chess-tactics/daily"]').waitFor();
  expect(await dailies.count()).toBe(1);
  await page.getByRole('link', { name: 'Play Russian checkers tactics' }).click();
  await button(page, 'English').click();
  await page.waitForURL('**/english-tactics?puzzle=starter-*');
  const first = await idOn(page);
  await solve(page, shippedPuzzle(checkersTactics.english, first), padTarget);
  await page.locator('button:focus', { hasText: 'Next' }).waitFor();
  await pressPad(page, 'A');
  await page
    .locator(`.tactics:not([data-puzzle="${first}"]) [data-target]:focus`)
    .waitFor({ state: 'attached' });

  await page.getByRole('link', { name: 'All games' }).click();
  await page.locator('[data-daily="english-tactics/daily"] a').click();
  const { date } = (await rig().api(rig().family[0]).get('/puzzles/daily')).body;
  const daily = shippedPuzzle(checkersTactics.english, dailyPlace(checkersTactics.english, date).id);
  await play(page, wrongMoveIn(checkersTactics.english, daily), clickTarget);
  await note(page, 'Not that one');
  await solve(page, daily, clickTarget);
  await page.locator('.solved-card .puzzle-ranking', { hasText: 'Misses' }).waitFor();
  await dialogButton(page, 'Share').click();
  expect(await page.evaluate('shared.text')).toMatch(/1 wrong move · no hints/);
  await page.locator('.solved-card', { hasText: 'A streak of 1 day' }).waitFor();
});

test('a reviewed mistake follows its member to another device, and comes back until it is solved unaided', async () => {
  const [white, black] = rig().family;
  const { id } = await rig().startMatch('chess', {});
  for (const [moveCount, move] of chessMoves('e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7').entries())
    await rig()
      .api(moveCount % 2 ? black : white)
      .post(`/matches/${id}/moves`, { move, moveCount });
  const openOf = async (person) => (await rig().api(person).get('/mistakes/chess')).body.open;
  const review = await rig().visit({
    path: `/games/chess/replay/${id}?review`,
    as: black,
    screen: 'smallPhone',
  });
  await review.waitForFunction(() => {
    const [toast, scores] = ['.toast', '.scorecard'].map((part) => document.querySelector(part));
    const isClear = toast?.getBoundingClientRect().bottom < scores?.getBoundingClientRect().top;
    return isClear && toast.textContent.includes('Your mistake is now a puzzle');
  });
  const [{ played, better }] = await readUntil(
    () => openOf(black),
    ({ length }) => length === 1,
  );
  expect(await openOf(white)).toEqual([]);

  const page = await rig().visit({ path: '/games/chess', as: black });
  await dialogButton(page, 'Tactics').click();
  await button(page, 'From my games: 1').click();
  await note(page, 'You played Nf6 here');
  await play(page, played, clickTarget);
  await note(page, 'Not that one');
  await play(page, better, clickTarget);
  await note(page, 'It will come back');
  await button(page, 'Next').click();
  await button(page, 'Go through again').click();
  await play(
    page,
    chessMoves('g7g6 d8e7').find(({ to }) => to !== better.to),
    clickTarget,
  );
  await note(page, /about as good as.*will not come back/);
  await button(page, 'Next').click();
  await heading(page, 'Every mistake put right!');
  await readUntil(
    () => openOf(black),
    ({ length }) => length === 0,
  );
});
