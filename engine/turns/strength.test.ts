import { describe, expect, test } from '@jest/globals';
import { range, sum } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { computerMove } from './computer.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gamesWith } from './registry.js';
import { FIRST_STRENGTH, playerAt, strengthAfter, STRENGTH_OF } from './strength.js';
import { moversView, playAtRandom, playOut } from './testing/random-play.js';

describe.each(gamesWith('computer').map((game) => [game.id, game]))('%s', (id, game) => {
  test("at a level's own strength, it plays that level's move", async () => {
    const computer = await loadPart(id, 'computer');
    const view = moversView(game, playAtRandom(game, optionsFrom(game), 5, 5).states[9]);
    for (const level of ['easy', 'normal']) {
      const turn = { view, seed: 5, ply: 9 };
      expect(computerMove(computer, { ...turn, level: 'hard', strength: STRENGTH_OF[level] })).toEqual(
        computerMove(computer, { ...turn, level }),
      );
    }
  });

  test('at strength 0 it plays a whole legal game, and the same one again', async () => {
    const computer = await loadPart(id, 'computer');
    const play = () =>
      playOut(game, optionsFrom(game), 2, (view, ply) =>
        computerMove(computer, { view, level: 'easy', strength: 0, seed: 2, ply }),
      ).moves;
    expect(play()).toEqual(play());
  });
});

test.each([
  [0, ['child']],
  [15, ['child', 'easy']],
  [45, ['easy', 'normal']],
  [80, ['hard', 'normal']],
  [100, ['hard']],
])('strength %i is played by %j', (strength, players) => {
  const random = seededRandom(1);
  expect([...new Set(range(200).map(() => playerAt(strength, random)))].sort()).toEqual(players);
});

test.each([
  [{ strength: 20, games: 0 }, 'won', false, { strength: 38, games: 1 }],
  [{ strength: 50, games: 7 }, 'won', false, { strength: 54, games: 7 }],
  [{ strength: 50, games: 7 }, 'won', true, { strength: 50, games: 7 }],
  [{ strength: 50, games: 7 }, 'lost', true, { strength: 46, games: 7 }],
  [{ strength: 50, games: 7 }, 'drawn', false, { strength: 50, games: 7 }],
  [{ strength: 2, games: 1 }, 'lost', false, { strength: 0, games: 2 }],
  [{ strength: 99, games: 7 }, 'won', false, { strength: 100, games: 7 }],
])('from %j, a game %s (assisted: %s) leads to %j', (before, outcome, assisted, after) => {
  expect(strengthAfter(before, { outcome, assisted })).toEqual(after);
});

test.each([10, 50, 90])('it finds a player who is even at strength %i', (skill) => {
  const random = seededRandom(skill);
  let matchMe = FIRST_STRENGTH;
  const strengths = range(200).map(() => {
    const outcome = random() < 1 / (1 + Math.exp((matchMe.strength - skill) / 10)) ? 'won' : 'lost';
    return (matchMe = strengthAfter(matchMe, { outcome, assisted: false })).strength;
  });
  expect(Math.abs(sum(strengths) / 200 - skill)).toBeLessThan(6);
});
