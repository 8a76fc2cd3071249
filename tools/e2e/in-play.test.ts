import { expect, test } from '@jest/globals';
import { movesIn } from '../../engine/turns/chess/testing/play.js';
import { pressPad } from './testing/fake-pad.js';
import { button, centreOn, clickTarget, holds, target } from './testing/play.js';
import { useRig } from './testing/suite.js';

const rig = useRig();

const read = async (id) => (await rig().api(rig().family[0]).get(`/matches/${id}`)).body;

async function playThroughApi(id, moves) {
  for (const move of movesIn(moves)) {
    const { turn, moveCount } = await read(id);
    await rig().api(rig().family[turn]).post(`/matches/${id}/moves`, { move, moveCount });
  }
}

async function moveMouseTo(page, square) {
  const { x, y } = await centreOn(target(page, square));
  await page.mouse.move(x, y, { steps: 2 });
}

async function pickUp(page, from, over) {
  await moveMouseTo(page, from);
  await page.mouse.down();
  await moveMouseTo(page, over);
}

test('a first move, a premove, a drag that outlasts the reply, a look back, and castling onto the rook', async () => {
  const [vera, opponent] = rig().family;
  const { id } = (await rig().api(vera).post('/matches', { game: 'chess', opponent })).body;
  const page = await rig().visit({ path: `/games/chess/m/${id}`, pad: true });
  for (const square of ['e2', 'e4']) await clickTarget(page, square);
  await page.getByText('Waiting for Ilya to accept').waitFor();
  await rig().api(opponent).post(`/matches/${id}/accept`);

  for (const square of ['g1', 'f3']) await clickTarget(page, square);
  await holds(page, 'f3', 'empty, in your next move');
  await Promise.all([page.waitForResponse('**/moves'), playThroughApi(id, 'e7e5')]);

  await pickUp(page, 'f1', 'c4');
  await playThroughApi(id, 'b8c6');
  await holds(page, 'c6', 'black knight');
  await Promise.all([page.waitForResponse('**/moves'), page.mouse.up()]);

  await pressPad(page, 'LB');
  await holds(page, 'f1', 'white bishop');
  await playThroughApi(id, 'f8c5');
  await page.keyboard.press('Home');
  await holds(page, 'e2', 'white pawn');
  await page.keyboard.press('Escape');
  await holds(page, 'c5', 'black bishop');

  await pickUp(page, 'f3', 'e5');
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await pickUp(page, 'e1', 'h1');
  await Promise.all([page.waitForResponse('**/moves'), page.mouse.up()]);
  expect((await read(id)).feed.map(({ san }) => san).join(' ')).toBe('e4 e5 Nf3 Nc6 Bc4 Bc5 O-O');
});

test('a member who confirms each move is asked', async () => {
  const { id, path } = await rig().startMatch('chess', {});
  const page = await rig().visit({ path });
  await button(page, 'Menu').click();
  await page
    .getByRole('group', { name: 'Confirm each move' })
    .getByRole('button', { name: 'Yes', pressed: false })
    .click();
  await page
    .getByRole('group', { name: 'Confirm each move' })
    .getByRole('button', { name: 'Yes', pressed: true })
    .waitFor();
  await page.reload();
  for (const square of ['d2', 'd4']) await clickTarget(page, square);
  await button(page, 'Cancel').click();
  await holds(page, 'd2', 'white pawn');
  for (const square of ['e2', 'e4']) await clickTarget(page, square);
  await Promise.all([page.waitForResponse('**/moves'), button(page, 'Play it').click()]);
  expect((await read(id)).moves).toEqual(movesIn('e2e4'));
});
