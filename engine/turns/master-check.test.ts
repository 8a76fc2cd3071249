import { describe, expect, test } from '@jest/globals';
import { seededRandom } from '../core/random.js';
import { computerMove, randomAt } from './computer.js';
import { optionsFrom } from './form-options.js';
import { hasPart, loadPart } from './games.js';
import { doubtsIn, loadMasterCheck } from './master-check.js';
import { turnGames } from './registry.js';
import { restoreMatch } from './replay.js';
import { anyLegalMove, playOut } from './testing/random-play.js';

const SEED = 7;
const SHORT = { size: '10', targetCaptures: '5' };

describe.each(turnGames.filter(({ id }) => hasPart(id, 'master')))('$id', (game) => {
  /** Seat 0 is said to be Master, and Normal has the other. */
  async function isDisproved(choose) {
    const [computer, check] = [await loadPart(game.id, 'computer'), await loadMasterCheck(game.id)];
    const { options, moves, movers } = playOut(game, optionsFrom(game, SHORT), SEED, (view, ply, seat) => {
      const turn = { view, level: 'normal' as const, seed: SEED, ply };
      return seat === 0 ? choose(turn) : computerMove(computer, turn);
    });
    const match = restoreMatch(game, { options, seed: SEED, moves, movers, computers: [0] });
    for (const doubt of doubtsIn(match, check)) if (doubt >= 1) return true;
    return false;
  }

  test('Master passes, though it was stopped at other points than the check’s', async () => {
    const master = await loadPart(game.id, 'master');
    const hurried = (turn) => {
      let left = 3 + 2 * (turn.ply % 5);
      return master.chooseMove(turn.view, { random: randomAt(turn), shouldStop: () => --left <= 0 });
    };
    expect(await isDisproved(hurried)).toBe(false);
  });

  test('random moves are disproved', async () => {
    const random = seededRandom(SEED);
    expect(await isDisproved(({ view }) => anyLegalMove(game, view, random, 0))).toBe(true);
  });
});
