import { expect, test } from '@jest/globals';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { playAtRandom } from '../../../engine/turns/testing/random-play.js';
import { loadPage } from '../../platform/testing/page.js';
import { DraftMove } from './draft-move.js';
import { knownPositions } from './past-views.js';

/** A table at a played game, which `goTo` moves to any ply. */
async function seated(id, ply) {
  loadPage();
  const { signal } = await import('@preact/signals');
  const { LookBack } = await import('./look-back.js');
  const game = requireGame(id);
  const played = playAtRandom(game, optionsFrom(game), 1, 1);
  const feed = restoreMatch(game, played).plies.map(({ event }) => event);
  const stateAt = (at) => ({
    phase: 'playing',
    view: played.states[at],
    feed: feed.slice(0, at),
    mover: at % 2,
  });
  const table = { game, state: signal(stateAt(ply)), viewAt: async (at) => played.states[at] };
  const goTo = (at) => void (table.state.value = stateAt(at));
  return { ...played, game, feed, table, goTo, lookBack: new LookBack(table) };
}

test('an earlier position stays while play goes on, and a takeback returns to the present', async () => {
  const { lookBack, states, goTo } = await seated('gomoku', 4);
  const stop = lookBack.follow();
  lookBack.step(-1);
  await lookBack.step(-1);
  goTo(6);
  expect(lookBack.state.value).toMatchObject({ view: states[2], mover: null, feed: { length: 2 } });
  goTo(4);
  expect([lookBack.ply, lookBack.state.value.view]).toEqual([null, states[4]]);
  stop();
});

test.each([
  ['starbattle', 2],
  ['sketch', null],
])('looking back in %s stops at %s', async (id, ply) => {
  const { lookBack } = await seated(id, 5);
  lookBack.show(0);
  expect(lookBack.ply).toBe(ply);
});

test.each([
  ['checkers', Infinity],
  ['moonrace', 1],
])('a page works out the positions of %s up to the first roll', async (id, known) => {
  const { game, options, moves, feed, states } = await seated(id, 0);
  expect(knownPositions(game, { options, moves, feed, players: [] })).toEqual(states.slice(0, known));
});

test('a move that waits to be confirmed is shown, until the game goes on without it', async () => {
  const { table, moves, states, goTo } = await seated('gomoku', 2);
  const draft = new DraftMove(table);
  const asked = draft.ask(moves[2]);
  expect(draft.over(table.state.value)).toMatchObject({ view: states[3], mover: null });
  goTo(0);
  expect([draft.isOutdated, draft.over(table.state.value).view]).toEqual([true, states[0]]);
  draft.answer(false);
  expect(await asked).toBe(false);
});
