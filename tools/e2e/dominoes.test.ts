import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { computerMove } from '../../engine/turns/computer.js';
import { computer } from '../../engine/turns/dominoes/computer.js';
import { dominoes } from '../../engine/turns/dominoes/index.js';
import { playAtRandom, playOut } from '../../engine/turns/testing/random-play.js';
import { playToTheEnd } from './testing/dominoes.js';
import { pressPad } from './testing/fake-pad.js';
import { glimpse } from './testing/glimpse.js';
import {
  centreOn,
  clickTarget,
  dialogButton,
  enabledTarget,
  padTarget,
  slideFingers,
  levelCard,
  optionsRow,
  startGame,
  statusLine,
  steerTo,
  tapTarget,
  target,
} from './testing/play.js';
import { fixedDeals, fixedSecret, savedGame } from './testing/saves.js';
import { useRig } from './testing/suite.js';

const QUICK = '51, a quick game';
const spoken = (page, id) => target(page, id).getAttribute('aria-label');

/** The way that `playToTheEnd` plays, worked out ahead. */
function firstThatFits(view) {
  const moves = dominoes.legalMoves(view);
  return moves.findLast(({ tile }) => String(tile) === String(moves[0].tile));
}
const easyComputer = (view, ply, seed) => computerMove(computer, { view, level: 'easy', seed, ply });

/** A game may run to many hands, so each test is dealt the shortest of a kind: its secret is one byte, repeated. */
function shortestGame(opponent, wanted) {
  const games = range(256).map((byte) => {
    const seed = byte.toString(16).padStart(2, '0').repeat(16);
    const choose = (view, ply) => (view.viewer === 1 ? opponent(view, ply, seed) : firstThatFits(view));
    return { byte, ...playOut(dominoes, { target: 51 }, seed, choose) };
  });
  const [{ byte, moves, states }] = games
    .filter(({ states }) => wanted(states.at(-1).history))
    .sort((a, b) => a.moves.length - b.moves.length);
  return { byte, moves, states, end: states.at(-1), script: fixedSecret(byte) };
}

const online = shortestGame(firstThatFits, (history) => history.length > 1);
const rig = useRig({ env: fixedDeals(online.byte) });

/** The page's own first. */
const scores = async (page) => (await page.locator('.player .score').allTextContents()).map(Number).reverse();

test('by touch against the computer, which waits while a hand is summed up', async () => {
  const { end, script } = shortestGame(
    easyComputer,
    (history) => history.length > 1 && history[0].winner === 1,
  );
  const page = await rig().visit({ path: '/games/dominoes', screen: 'smallPhone', script });
  await startGame(page, 'Easy', QUICK);
  const sent = page.waitForResponse('**/api/records', { timeout: 0 });
  const summaries = [];
  await playToTheEnd(page, tapTarget, async () => {
    summaries.push(await spoken(page, 'summary'));
    if (summaries.length > 1) return;
    await statusLine(page, 'Hand 1 is over');
    // Only time can show that nothing happens. A slow machine cannot fail this.
    await page.waitForTimeout(900);
    expect(await page.locator('.comms p').last().textContent()).toMatch(/collected \d+ point/);
  });
  expect(summaries).toHaveLength(end.history.length);
  expect(summaries[0]).toContain(`You collect ${end.history[0].points} point`);
  expect(await scores(page)).toEqual(end.totals);
  expect((await sent).status()).toBe(201);
});

test('by gamepad alone against the computer, from the lobby to the result', async () => {
  const { end, script } = shortestGame(easyComputer, (history) => history.at(-1).winner === 0);
  const page = await rig().visit({ screen: 'tv', pad: true, script });
  await steerTo(page, page.getByRole('link', { name: 'Play Dominoes' }));
  for (const goal of [optionsRow(page), dialogButton(page, QUICK), levelCard(page, 'Easy')])
    await steerTo(page, goal);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await playToTheEnd(page, padTarget);
  await page.getByRole('heading', { name: 'You won!' }).waitFor();
  expect(await scores(page)).toEqual(end.totals);
});

test('online, a finger against a gamepad, and the lobby words the score as a penalty', async () => {
  const [vera, other] = rig().family;
  const { id, path } = await rig().startMatch('dominoes', { target: 51 });
  const phone = await rig().visit({ path, screen: 'phoneSideways' });
  const tv = await rig().visit({ path, as: other, screen: 'laptop', pad: true, language: 'ru' });
  await Promise.all([playToTheEnd(phone, tapTarget), playToTheEnd(tv, padTarget)]);

  const { body } = await rig().api(vera).get(`/matches/${id}`);
  expect(body).toMatchObject({ status: 'finished', finishReason: 'target', score: online.end.totals });
  expect([await scores(phone), await scores(tv)]).toEqual([body.score, body.score.toReversed()]);
  await phone.goto(new URL('/games/', phone.url()).href);
  await phone.getByText(`${body.score.join(' : ')} towards 51, fewer leads`).waitFor();
});

/** A saved game at the first of the person's turns that `wanted` accepts. */
function savedAt(wanted) {
  for (let seed = 0; ; seed++) {
    const { options, moves, states } = playAtRandom(dominoes, { target: 101 }, seed, seed);
    const views = states.map((state) => dominoes.viewFor(state, 0));
    const ply = views.findIndex((view) => wanted(dominoes.legalMoves(view), view));
    if (ply < 0) continue;
    const script = savedGame(rig().family[0], 'dominoes', { options, seed, moves: moves.slice(0, ply) });
    return {
      view: views[ply],
      legal: dominoes.legalMoves(views[ply]),
      visit: { path: '/games/dominoes', script },
    };
  }
}

const oneTileBothEnds = ([first, second, third], { tiles, line }) =>
  second && !third && String(first.tile) === String(second.tile) && tiles.length > 2 && line.tiles.length > 3;

test('the arrows alone put back a tile that fits both ends', async () => {
  const { legal, visit } = savedAt(oneTileBothEnds);
  const page = await rig().visit(visit);
  const tile = `tile:${legal[0].tile.join(':')}`;
  const cursor = () => page.evaluate(() => document.activeElement.dataset.target);
  await enabledTarget(page, tile);
  await steerTo(page, target(page, tile), 'keys');
  await page.locator('[data-target^="end:"]:focus').waitFor({ state: 'attached' });
  for (let left = 2; left > 0 && (await cursor()) !== tile; left--) await page.keyboard.press('ArrowDown');
  await page.locator(`[data-target="${tile}"]:focus`).waitFor({ state: 'attached' });
});

test.each(['left', 'right'])(
  'a tile dragged to the %s end goes there, and one let go in the hand stays',
  async (end) => {
    const { legal, view, visit } = savedAt(oneTileBothEnds);
    const page = await rig().visit({ ...visit, screen: 'phone', motion: true });
    const name = legal[0].tile.join(':');
    await enabledTarget(page, `tile:${name}`);
    const [from, to] = [
      await centreOn(target(page, `tile:${name}`)),
      await centreOn(target(page, `end:${end}`)),
    ];
    await slideFingers(page, [from, to, from]);
    expect(await page.locator('[data-target^="tile:"]').count()).toBe(view.tiles.length);
    await glimpse(page, '[data-announcer]', `played ${name} on the ${end}`, () =>
      slideFingers(page, [from, { x: from.x, y: from.y - 30 }, to]),
    );
  },
);

test('in a hand of two rows, a tile let go over the upper row stays', async () => {
  const { legal, view, visit } = savedAt(
    ([move], { tiles }) => tiles.length >= 12 && String(move?.tile) === String(tiles.at(-1)),
  );
  const page = await rig().visit({ ...visit, screen: 'smallPhone' });
  const tile = `tile:${legal[0].tile.join(':')}`;
  await enabledTarget(page, tile);
  const tiles = page.locator('[data-target^="tile:"]');
  const [from, upper] = [await centreOn(target(page, tile)), await centreOn(tiles.first())];
  expect(upper.y).toBeLessThan(from.y);
  await slideFingers(page, [from, { x: from.x, y: upper.y }]);
  expect(await tiles.count()).toBe(view.tiles.length);
  await slideFingers(page, [from, { x: from.x, y: upper.y - 80 }]);
  await target(page, tile).waitFor({ state: 'detached' });
});

test('B puts a chosen tile back, and a tile that does not fit says so', async () => {
  const { legal, view, visit } = savedAt(oneTileBothEnds);
  const page = await rig().visit({ ...visit, pad: true });
  const chosen = `tile:${legal[0].tile.join(':')}`;
  await padTarget(page, chosen);
  await enabledTarget(page, 'end:right');
  await pressPad(page, 'B');
  await page.locator(`[data-target="${chosen}"][aria-pressed="false"]:focus`).waitFor({ state: 'attached' });
  expect(await page.locator('dialog[open], [data-target="draw"], [data-target="pass"]').count()).toBe(0);
  const misfit = view.tiles.find((tile) => String(tile) !== String(legal[0].tile));
  await glimpse(page, '.toast', 'That tile does not match.', () =>
    steerTo(page, target(page, `tile:${misfit.join(':')}`)),
  );
});

test('a run of draws is one line in Comms, and Pass takes over from Draw', async () => {
  const stuck = ([move], { drawn, boneyardCount }) =>
    move?.kind === 'pass' && drawn > 2 && boneyardCount === 0;
  const { view, visit } = savedAt(stuck);
  const page = await rig().visit({ ...visit, screen: 'tablet' });
  await enabledTarget(page, 'pass');
  expect(await target(page, 'draw').count()).toBe(0);
  expect(await page.locator('.comms p').last().textContent()).toContain(`drew ${view.drawn} tiles`);
  await tapTarget(page, 'pass');
  await target(page, 'pass').waitFor({ state: 'detached' });
});

test('a page that opens between two hands sums up the last one', async () => {
  const { view, visit } = savedAt(
    (moves, { hand, line }) => moves.length > 0 && hand === 2 && !line.tiles.length,
  );
  const page = await rig().visit({ ...visit, pad: true });
  await statusLine(page, 'Hand 1 is over');
  expect(await spoken(page, 'summary')).toContain(`${view.history[0].points} point`);
  await padTarget(page, 'play-on');
  await enabledTarget(page, `tile:${view.tiles[0].join(':')}`);
});

test('online, a move that the stream has shown does not hold up the next while its answer is late', async () => {
  const { id, path } = await rig().startMatch('dominoes', { target: 51 });
  const turns = online.states.map(({ status }) => status.turn);
  const ply = online.moves.findIndex(({ kind }) => kind === 'draw');
  for (const [moveCount, move] of online.moves.slice(0, ply).entries()) {
    await rig().api(rig().family[turns[moveCount]]).post(`/matches/${id}/moves`, { move, moveCount });
  }
  const page = await rig().visit({ path, as: rig().family[turns[ply]] });
  await page.route('**/moves', (route) => route.fetch(), { times: 1 });
  const tiles = online.states[ply].held[turns[ply]].length;
  await clickTarget(page, 'draw');
  await page.locator('[data-target^="tile:"]').nth(tiles).waitFor({ state: 'attached' });
  const { kind, tile, end } = online.moves[ply + 1];
  const sent = page.waitForRequest('**/moves');
  await clickTarget(page, tile ? `tile:${tile.join(':')}` : kind);
  if (await page.locator('[data-target][aria-pressed="true"]').count()) await clickTarget(page, `end:${end}`);
  expect((await sent).postDataJSON()).toMatchObject({ moveCount: ply + 1 });
});
