// What every master must do. A game joins by its line in the registry.
import { describe, expect, test } from '@jest/globals';
import { seededRandom } from '../core/random.js';
import { MASTER_THINKS_MS } from './computer.js';
import { turnOf } from './contract.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { fairStartsFor } from './odds.js';
import { opponentsMove, timerOn } from './opponent.js';
import { gamesWith } from './registry.js';
import { playStep } from './step.js';
import { moversView, optionSetsOf, playAtRandom, playOut, spreadOver } from './testing/random-play.js';
import { SAMPLE_SECRET } from './testing/recordings.js';

/** Stops a master at its nth question, and fails one that goes on asking long after. */
function stopAt(nth) {
  let asked = 0;
  return () => {
    if (++asked > nth + 200) throw new Error('It was told to stop, and went on.');
    return asked >= nth;
  };
}

function everyStart(game) {
  const plain = optionsFrom(game);
  const fair = fairStartsFor(game.fairStarts ?? [], plain).map((odds, index) =>
    game.parseOptions({ ...plain, start: { odds, helped: index % 2 } }),
  );
  return [...optionSetsOf(game), ...fair];
}

describe.each(gamesWith('master').map((game) => [game.id, game]))('the master of %s', (id, game) => {
  test('moves legally however soon it is stopped, with any options, and leaves its view alone', async () => {
    const master = await loadPart(id, 'master');
    for (const [index, options] of everyStart(game).entries()) {
      // These states are frozen, and the games take turns in one master's tables as they do in a worker.
      const states = playAtRandom(game, options, SAMPLE_SECRET, index).states.slice(0, -1);
      for (const [step, ply] of [...spreadOver(states.length, 4), states.length - 1].entries()) {
        const pondering = { random: seededRandom(ply), shouldStop: stopAt(step % 2 ? 3 : 1) };
        const move = game.parseMove(master.chooseMove(moversView(game, states[ply]), pondering));
        expect(
          playStep(game, states[ply], { seat: turnOf(states[ply]), move, seed: 1, ply }).state,
        ).not.toEqual(states[ply]);
      }
    }
  });

  test('plays a game against itself to the end', async () => {
    const master = await loadPart(id, 'master');
    const random = seededRandom(1);
    const { states } = playOut(game, optionsFrom(game), SAMPLE_SECRET, (view) =>
      master.chooseMove(view, { random, shouldStop: stopAt(1) }),
    );
    expect(states.at(-1).status.kind).toBe('finished');
  });
});

test('the timer gives master less than a second, from when it starts to think', () => {
  let now = 0;
  const timer = timerOn(() => now);
  now = 5000;
  const shouldStop = timer();
  now += MASTER_THINKS_MS - 1;
  expect(shouldStop()).toBe(false);
  now = 5999;
  expect(shouldStop()).toBe(true);
});

test('only master looks at the timer', async () => {
  const [game] = gamesWith('master');
  const view = playAtRandom(game, optionsFrom(game), 1, 1).states[6];
  const timersStarted = async (level) => {
    let started = 0;
    await opponentsMove(game.id, { view, level, seed: 1, ply: 6 }, () => (started++, stopAt(1)));
    return started;
  };
  expect([await timersStarted('hard'), await timersStarted('master')]).toEqual([0, 1]);
});
