import { expect, test } from '@jest/globals';
import type { Page, Response } from 'playwright-core';
import { at } from '../../engine/core/lists.js';
import type { ResultFigures } from '../../host/wire/index.js';
import { button, clickTarget, dialogButton, holds, resignHere, statusLine } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

async function click(page: Page, squares: string): Promise<void> {
  for (const square of squares.split(' ')) await clickTarget(page, square);
}

async function choose(page: Page, entry: string): Promise<void> {
  await button(page, 'Menu').click();
  await dialogButton(page, entry).click();
}

const NOTHING_EARNED = [{ awards: [] }, { awards: [] }];

async function figuresOf(recorded: Response) {
  const { key } = recorded.request().postDataJSON() as { key: string };
  return (await rig().api(at(rig().family, 0)).get<ResultFigures>(`/records/${key}/figures`)).body.seats;
}

const bestMove = (page: Page) => page.locator('.best-line .move').first();
const refusal = (page: Page) => page.getByText('from a match that you are still playing').first();

test('a side line is made, promoted and deleted, and outlasts a reload with the engine left off', async () => {
  const page = await rig().visit({ path: '/games/chess', language: 'en' });
  await dialogButton(page, 'Close').click();
  await choose(page, 'Analysis board');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await click(page, 'e2 e4 e7 e5');
  await page.keyboard.press('ArrowLeft');
  await click(page, 'c7 c5 g1 f3');
  await page.reload();
  await holds(page, 'f3', 'white knight');
  expect(await page.locator('.side-line').textContent()).toBe('1...c52.Nf3');
  expect(await page.getByRole('switch', { name: 'Engine' }).isChecked()).toBe(false);
  expect(page.workers()).toEqual([]);

  await button(page, 'Promote this line').click();
  await page.locator('.side-line', { hasText: 'e5' }).waitFor();
  await page.keyboard.press('KeyV');
  await holds(page, 'e5', 'black pawn');
  await page.keyboard.press('Delete');
  await page.locator('.lines', { hasText: /^1\.e4c52\.Nf3$/ }).waitFor();
});

test('a game keeps its side lines while another is analysed, and a pasted FEN opens the editor', async () => {
  const page = await rig().visit({ path: '/games/bring', language: 'en' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  async function analyse(moves: string) {
    await page.getByRole('textbox').fill(moves);
    await page.locator('.bring .primary').click();
    await page.getByRole('slider').waitFor();
    await choose(page, 'Analyse');
    await page.locator('.lines', { hasText: moves.replace(' ', '') }).waitFor();
  }
  await analyse('1. e4');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await click(page, 'c2 c4');
  await page.locator('.side-line').waitFor();
  for (const moves of ['1. d4', '1. e4']) {
    await page.evaluate(() => history.go(-2));
    await analyse(moves);
  }
  expect(await page.locator('.lines').textContent()).toBe('1.e41.c4');

  await page.evaluate(() => navigator.clipboard.writeText('4k3/8/8/8/8/8/8/Q3K3 b - - 0 1'));
  await page.keyboard.press('ControlOrMeta+V');
  await holds(page, 'a1', 'white queen');
});

test('two tabs lose neither analysis, and a game that is pasted on the board is brought in', async () => {
  const page = await rig().visit({ path: '/games/chess/analysis', language: 'en' });
  await page.getByRole('switch', { name: 'Engine' }).click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await click(other, 'd2 d4');
  await holds(other, 'd4', 'white pawn');
  await other.close();
  await page.waitForFunction(() => Object.values(localStorage).some((kept) => kept.includes('"d4"')));
  await click(page, 'e2 e4');
  await holds(page, 'e4', 'white pawn');
  await choose(page, 'Previous analysis');
  await holds(page, 'd4', 'white pawn');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('[Result "1/2-1/2"]\n\n1. c4 c5 1/2-1/2'));
  await page.keyboard.press('ControlOrMeta+V');
  await page.waitForURL('**/bring/game');
});

test('a position is set up and played on, and that game is resumed, recorded unrated and analysed', async () => {
  const page = await rig().visit({ path: '/games/chess/analysis?fen=7k/8/6K1/8/8/8/8', language: 'en' });
  await page.getByText('A board has 8 ranks, and this FEN has 7.').waitFor();
  await page.getByRole('textbox').fill('[FEN "7k/8/8/8/8/8/8/R7 w - - 0 40"]');
  await page.getByText('White needs exactly one king.').waitFor();
  await button(page, 'white king').click();
  await click(page, 'g6');
  await page.reload();
  await holds(page, 'g6', 'white king');
  await button(page, 'Play on').click();
  await page.locator('dialog footer .primary').click();
  await page.locator('[data-phase="playing"]').waitFor();
  await click(page, 'a1 b1');
  await holds(page, 'g8', 'black king');
  await page.reload();
  await holds(page, 'g8', 'black king');
  const [recorded] = await Promise.all([page.waitForResponse('**/api/records'), click(page, 'b1 b8')]);
  expect(await figuresOf(recorded)).toEqual(NOTHING_EARNED);

  await button(page, 'Review').click();
  await holds(page, 'a1', 'white rook');
  await choose(page, 'Analyse');
  await page.locator('.best-line', { hasText: 'White wins in 1' }).waitFor();
  await bestMove(page).click();
  await statusLine(page, 'Checkmate');
  expect(await page.locator('.side-line').textContent()).toBe('40.Ra8#');
});

test('a checkers position from a link is played on under its own rules', async () => {
  const page = await rig().visit({
    path: '/games/checkers/analysis?rules=spanish&fen=W:W1,2:B32',
    language: 'en',
  });
  await holds(page, 'a1', 'white man');
  await button(page, 'Play on').click();
  await page.locator('dialog footer .primary').click();
  await click(page, 'a1 b2');
  const recorded = await resignHere(page);
  expect(recorded.request().postDataJSON()).toMatchObject({ options: { rules: 'spanish' }, assisted: true });
  expect(await figuresOf(recorded)).toEqual(NOTHING_EARNED);
});

test('an unfinished match has no engine, offline too, and no review as a game brought in', async () => {
  const { id } = await rig().startMatch('chess', {});
  const player = rig().api(at(rig().family, 0));
  await player.post(`/matches/${id}/moves`, { move: { from: 'd2', to: 'd4' }, moveCount: 0 });
  const page = await rig().visit({ path: '/games/bring', language: 'en' });
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from('1. d4 d5 *') });
  await holds(page, 'd2', 'white pawn');
  await button(page, 'Review').click();
  await refusal(page).waitFor();

  await choose(page, 'Analyse');
  await bestMove(page).waitFor();
  await button(page, 'Next move').click();
  await page.locator('.engine-refusal').waitFor();
  await page.route('**/api/matches', (route) => route.abort());
  await page.reload();
  await refusal(page).waitFor();
  expect(page.workers()).toEqual([]);

  await page.unroute('**/api/matches');
  await player.post(`/matches/${id}/resign`);
  await bestMove(page).waitFor();
});
