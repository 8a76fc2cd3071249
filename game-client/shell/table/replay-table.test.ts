import { afterEach, expect, jest, test } from '@jest/globals';
import { chess } from '../../../engine/turns/chess/index.js';
import { hasSecrets, viewOf } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { turnGames } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { starbattle } from '../../../engine/turns/starbattle/index.js';
import { playAtRandom } from '../../../engine/turns/testing/random-play.js';
import { ReplayTable } from './replay-table.js';

afterEach(() => void jest.useRealTimers());

function replayOf(game, length, changes = {}) {
  const { options, seed, moves, movers, states } = playAtRandom(game, optionsFrom(game), 1, 2);
  const ending = { reason: 'resigned', seat: 0 };
  const match = restoreMatch(game, {
    options,
    seed,
    moves: moves.slice(0, length),
    movers,
    ending,
    ...changes,
  });
  return { table: new ReplayTable('a-game', match, ['Vera', 'Ilya'], 0), states };
}

test.each(turnGames)('$id shows any step as its seat saw it', async (game) => {
  const { table, states } = replayOf(game, 8);
  table.goTo(99);
  expect(table.state.value.view.status).toMatchObject({ kind: 'finished', winner: 1, reason: 'resigned' });
  table.goTo(5);
  expect(table.state.value).toMatchObject({ view: viewOf(game, states[5], 0), mover: null });
  expect(table.state.value.feed).toHaveLength(5);
  table.flip?.();
  expect(table.state.value.seats).toEqual([hasSecrets(game) ? 1 : 0]);
  expect(table.state.value.view).toEqual(viewOf(game, states[5], 1));
  await expect(table.play()).rejects.toThrow('The game is over.');
});

test('deploying the fleets is no step, even in a game that got no further', () => {
  const { table } = replayOf(starbattle, 8);
  table.goTo(0);
  expect(table.step).toBe(2);
  expect(replayOf(starbattle, 1).table).toMatchObject({ first: 1, last: 1 });
});

test('autoplay waits for a held board, stops at the end or at a jump, and begins again', () => {
  jest.useFakeTimers();
  const { table } = replayOf(chess, 4);
  table.toggleAutoplay();
  table.hold(true);
  jest.advanceTimersByTime(2000);
  expect(table.step).toBe(1);
  table.hold(false);
  jest.runAllTimers();
  expect([table.step, table.isPlaying.value]).toEqual([4, false]);
  table.toggleAutoplay();
  expect([table.step, table.isPlaying.value]).toEqual([0, true]);
  table.goTo(2);
  jest.runAllTimers();
  expect(table.step).toBe(2);
});
