import { describe, expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { playAtRandom } from '../../testing/random-play.js';
import { computer } from '../computer.js';
import { dominoes } from '../index.js';
import { after, tableWith, tiles } from '../testing/tables.js';
import { setOf, sizeOf, suitsOf, unseenIn } from '../tile-sets.js';
import { openingTile } from '../tiles.js';
import { guessDeal } from './guess.js';

const play = (tile, end = 'right') => ({ kind: 'play', tile: tiles(tile)[0], end });
const viewOf = (state) => dominoes.viewFor(state, state.status.turn);
const table = (line, held, rest) => tableWith({ line, held, boneyard: '' }, rest);
const laidBy = (...seats) => ({ course: seats.map((by) => ({ by, ...play('1:1') })) });

describe('the rules', () => {
  test.each([
    [3, 7],
    [4, 0],
  ])('%i get seven each and leave %i, and the lowest double opens', (players, left) => {
    for (const seed of range(20)) {
      const { held, boneyard, status } = dominoes.createGame({ target: 101, players }, seed);
      expect([held.map(({ length }) => length), boneyard.length]).toEqual([Array(players).fill(7), left]);
      expect(held[status.turn]).toContainEqual(openingTile(held.flat()));
    }
  });

  test('two is the default, and only two have fair starts', () => {
    expect(dominoes.parseOptions({ players: 2 })).toEqual({ target: 101 });
    expect(() => dominoes.parseOptions({ players: 4, start: { odds: 'points-15', helped: 0 } })).toThrow(
      /two players/,
    );
  });

  test('with no boneyard, who cannot play passes to the next seat', () => {
    const state = table('1:2', ['5:5', '1:3', '2:4', '6:6']);
    expect(dominoes.legalMoves(viewOf(state))).toEqual([{ kind: 'pass' }]);
    expect(after(state, { kind: 'pass' })).toMatchObject({
      status: { turn: 1 },
      lacks: [[1, 2], [], [], []],
    });
  });

  // Seat 0 lays 1:6, which leaves sixes at both ends, and nobody holds another.
  test.each([
    ['three, out', ['1:6', '2:3', '0:0'], [], [0, 5, 25], 0],
    ['four, out with the heavier pair', ['1:6', '0:1', '5:5 4:5', '0:0'], [], [0, 26, 0, 26], 0],
    ['three, fish', ['1:6 4:4', '2:3', '5:5'], [], [8, 0, 10], 1],
    ['three, fish with two lightest', ['1:6 4:4', '2:3', '1:4'], [2, 1], [8, 0, 0], 1],
    ['three, the same with the other last to play', ['1:6 4:4', '2:3', '1:4'], [1, 2], [8, 0, 0], 2],
    ['three, all level', ['1:6 0:5', '2:3', '1:4'], [1, 2], [0, 0, 0], 0],
    [
      'four, fish led by the lighter hand of the lighter pair',
      ['1:6 0:1', '2:3', '5:5', '1:3'],
      [],
      [11, 0, 11, 0],
      3,
    ],
    ['four, partners level', ['1:6 0:1', '0:4', '5:5', '1:3'], [3, 1], [11, 0, 11, 0], 1],
    ['four, equal sums', ['1:6 4:4', '2:3', '0:1', '1:3'], [], [0, 0, 0, 0], 0],
  ])('%s', (_, held, played, totals, leader) => {
    const next = after(table('6:2 2:1', held, laidBy(...played)), play('1:6'));
    expect(next).toMatchObject({ hand: 3, totals, status: { turn: leader } });
  });

  test.each([
    [['1:6', '2:3', '4:4'], [60, 20, 95], { winner: 1, ranks: [2, 1, 3] }],
    [['1:6', '2:3', '4:4'], [25, 20, 95], { winner: 0, ranks: [1, 1, 2] }],
    [['1:6', '2:3', '4:4', '0:1'], [90, 95, 90, 95], { winner: 0, ranks: [1, 2, 1, 2] }],
  ])('holding %j at %j, the game ends as %j', (held, totals, end) => {
    expect(after(table('6:2 2:1', held, { totals }), play('1:6')).status).toEqual({
      kind: 'finished',
      reason: 'target',
      ...end,
    });
  });
});

describe('the computer', () => {
  const choose = (state, level) =>
    computer.chooseMove(viewOf(state), { level, random: seededRandom(1), budget: computer.budgets[level] });

  test.each([3, 4])('among %i guesses only deals that agree with every pass', (players) => {
    const random = seededRandom(players);
    const { states } = playAtRandom(dominoes, { target: 101, players }, 1, 1);
    const views = states
      .slice(0, -1)
      .map(viewOf)
      .filter(({ drawn }) => drawn === 0);
    expect(views.some(({ lacks }) => lacks.flat().length > 3)).toBe(true);
    for (const view of views) {
      const { hands, boneyard } = guessDeal(view, random);
      expect([hands.map(sizeOf), boneyard.length]).toEqual([view.heldCounts, view.boneyardCount]);
      expect([...hands, ...boneyard.map((index) => 1 << index)].reduce((all, set) => all ^ set)).toBe(
        unseenIn(view) | setOf(view.tiles),
      );
      expect(hands.filter((hand, seat) => seat !== view.viewer && hand & suitsOf(view.lacks[seat]))).toEqual(
        [],
      );
    }
  });

  test('leaves open what the next player passed on, and not what its partner did', () => {
    const held = ['2:3 0:0 6:6', '4:5 1:1', '5:5 0:1', '4:4 0:5'];
    const withLacks = (lacks) => choose(table('2:6 6:3', held, { lacks }), 'normal').end;
    // On the left it leaves threes at both ends, and on the right twos.
    expect([withLacks([[], [3], [], []]), withLacks([[], [2], [], []])]).toEqual(['left', 'right']);
    expect([withLacks([[], [], [3], []]), withLacks([[], [], [2], []])]).toEqual(['right', 'left']);
  });
});
