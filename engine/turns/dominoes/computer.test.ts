import { expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computerMove, BUDGETED_LEVELS } from '../computer.js';
import { playOut as playGame } from '../testing/random-play.js';
import { aftermathOf, computer, guessWorld } from './computer.js';
import { dominoes } from './index.js';
import { playOut } from './playout.js';
import { after as afterMove, tableWith, tiles } from './testing/tables.js';
import { indexesIn, setOf } from './tile-sets.js';
import { tileIndex, TILES } from './tiles.js';

const choose = (state, level, seed = 1) =>
  computerMove(computer, { view: dominoes.viewFor(state, state.status.turn), level, seed, ply: 0 });

test.each(BUDGETED_LEVELS)('%s plays a whole game by the rules', (level) => {
  const { states } = playGame(dominoes, { target: 51 }, 3, (view, ply) =>
    computerMove(computer, { view, level, seed: 3, ply }),
  );
  expect(states.at(-1).status.reason).toBe('target');
});

test('easy plays any tile, and the heaviest most often', () => {
  const state = tableWith({ line: '2:2', held: ['0:2 1:2 2:6', '3:3'] });
  const picks = range(300).map((seed) => choose(state, 'easy', seed).tile.join(':'));
  const [light, middling, heavy] = ['0:2', '1:2', '2:6'].map(
    (name) => picks.filter((p) => p === name).length,
  );
  expect(Math.min(light, middling)).toBeGreaterThan(40);
  expect(heavy).toBeGreaterThan(Math.max(light, middling) + 30);
});

test('normal sheds a heavy double first', () => {
  const state = tableWith({ line: '1:6', held: ['0:1 6:6 3:4', '3:3 2:2'] });
  expect(choose(state, 'normal').tile).toEqual([6, 6]);
});

test.each([
  [2, 'right'],
  [5, 'left'],
])('normal leaves %is at both ends when the other player lacks them', (number, end) => {
  const state = tableWith({ line: '2:3 3:5', held: ['2:5 0:1', '4:4'] }, { lacks: [[], [number]] });
  expect(choose(state, 'normal').end).toBe(end);
});

test('hard closes the line with a light hand, and keeps it open with a heavy one', () => {
  const line = '6:6 6:0 0:1 1:6 6:3 3:4 4:6 6:5 5:2';
  expect(choose(tableWith({ line, held: ['2:6 1:1', '5:5 4:4 3:3 4:5 3:5'] }), 'hard').end).toBe('right');
  expect(choose(tableWith({ line, held: ['2:6 2:4 4:5 5:5', '1:1 0:3'] }), 'hard').end).toBe('left');
});

test('guessed worlds hold every unseen tile once, and respect what the other player lacks', () => {
  const state = tableWith({ line: '2:5', held: ['0:1', '3:3 4:4 3:4'] }, { lacks: [[], [2, 5]] });
  const random = seededRandom(1);
  const worlds = range(50).map(() => guessWorld(dominoes.viewFor(state, 0), random));
  for (const { theirs, boneyard } of worlds) {
    const guessed = indexesIn(theirs).map((index) => TILES[index]);
    expect(guessed.flat().filter((number) => number !== 2 && number !== 5)).toHaveLength(6);
    expect([...indexesIn(theirs), ...boneyard].sort()).toEqual(
      [...state.held[1], ...state.boneyard].map(tileIndex).sort(),
    );
  }
  expect(new Set(worlds.map(({ theirs }) => theirs)).size).toBeGreaterThan(30);
});

test.each([
  ['draws, passes and loses', '2:5', ['3:5 2:2', '6:6'], '1:1 4:4', 22],
  ['goes out first', '2:5', ['3:5 0:0', '3:6'], '1:1', -25],
  ['closes the line', '2:5', ['3:5 6:6', '2:3 1:1'], '4:4', -12],
])('a playout scores as the rules do when the other player %s', (_, line, held, boneyard, points) => {
  const start = tableWith({ line, held, boneyard });
  const first = { kind: 'play', tile: [3, 5], end: 'right' };
  let state = afterMove(start, first);
  while (state.history.length === 0) state = afterMove(state, choose(state, 'normal'));
  expect(state.totals[1] - state.totals[0]).toBe(points);

  const world = { theirs: setOf(tiles(held[1])), boneyard: tiles(boneyard).map(tileIndex) };
  const unseen = world.theirs | setOf(tiles(boneyard));
  expect(playOut(aftermathOf(dominoes.viewFor(start, 0), first), world, unseen).points).toBe(points);
});
