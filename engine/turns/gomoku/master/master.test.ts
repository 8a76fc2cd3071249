import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { computer } from '../computer.js';
import { crossingNearby, openCrossings } from '../../crossings.js';
import { Field } from '../field.js';
import { gomoku } from '../index.js';
import { Fours } from './fours.js';
import { cellOf, Grid } from './grid.js';
import { master } from './index.js';
import { FIVE, FORK, FOUR } from './shapes.js';
import { weights } from './weights.js';
import { TERM_COUNT, worthFrom } from './worth.js';

const worth = worthFrom(weights);

/** Black to move, with the picture's top left at 3,3. */
function pictured(...rows) {
  const lineAt = (y) => `...${rows[y - 3] ?? ''}`.padEnd(15, '.');
  return { ...gomoku.createGame({ size: 15 }, 0), board: range(15).map(lineAt).join('') };
}

function choose(state, polls, seed = 1) {
  let asked = 0;
  const move = master.chooseMove(state, { random: seededRandom(seed), shouldStop: () => ++asked >= polls });
  return { move, asked };
}

/** Master has Black, against hard. */
function playOn(start, plies) {
  const defence = { level: 'hard', random: seededRandom(1), budget: 1000 };
  return range(plies).reduce((state, ply) => {
    if (state.status.kind !== 'playing') return state;
    return gomoku.applyMove(state, ply % 2 ? computer.chooseMove(state, defence) : choose(state, 40).move);
  }, start);
}

test('the weights were fitted to the present terms', () => {
  expect(weights).toHaveLength(TERM_COUNT);
});

test.each([15, 19])(
  'on %i lines the grid sees the threats that counting finds, and lifts stones cleanly',
  (size) => {
    const random = seededRandom(size);
    const summary = (grid) => [grid.stars.join(), grid.hashes.join(), grid.score(), grid.count(0, FOUR)];
    let state = gomoku.applyMove(gomoku.createGame({ size }, 0), { x: size - 1, y: size - 2 });
    const grid = new Grid(state, worth);
    const seen = new Set();
    for (let ply = 0; ply < 70; ply++) {
      const field = new Field(state);
      const seat = ply % 2;
      const [fives, fours] = [field.making(seat, 'fives'), field.making(seat, 'fours')];
      const open = openCrossings(state);
      const counted = open.map(({ x, y }) => {
        const point = y * size + x;
        return fives.includes(point) ? FIVE : fours.includes(point) ? FOUR : 0;
      });
      const threats = open.map((crossing) => grid.threatAt(cellOf(crossing), seat));
      expect(threats.map((threat) => (threat === FIVE ? FIVE : threat >= FOUR ? FOUR : 0))).toEqual(counted);
      expect(grid.count(seat, FORK)).toBe(threats.filter((threat) => threat === FORK).length);
      for (const threat of counted) seen.add(threat);

      const move = crossingNearby(state, random);
      const after = gomoku.applyMove(state, move);
      grid.put(cellOf(move));
      if (after.line) grid.lift(cellOf(move));
      else state = after;
      expect(summary(grid)).toEqual(summary(new Grid(state, worth)));
    }
    expect(seen).toContain(FOUR);
  },
);

test('a four that makes an open three wins in five plies, unless the block makes a four', () => {
  const pliesIn = (...rows) => new Fours(new Grid(pictured(...rows), worth)).pliesToWin();
  expect(pliesIn('wbbb..', '....b.', '....b.')).toBe(5);
  expect(pliesIn('wbbb..', '....bw', '....bw', '.....w')).toBe(0);
});

test('it makes its own five before it blocks one, without a search', () => {
  expect(choose(pictured('bwwww.', '', 'wbbbb.'), 9)).toEqual({ move: { x: 8, y: 5 }, asked: 0 });
});

test('it answers an open three', () => {
  const { move } = choose(pictured('..www..', '', '', 'b.....b'), 20);
  expect(['4,3', '8,3']).toContain(`${move.x},${move.y}`);
});

test('it wins by threes', () => {
  const start = pictured('w......w', '', '..bb', '...b', '', '', 'w');
  expect(playOn(start, 13).status).toMatchObject({ winner: 0 });
});

test('it opens in the middle, and does not always reply alike', () => {
  const empty = gomoku.createGame({ size: 19 }, 0);
  const { move } = choose(empty, 1);
  const replies = range(6).map((seed) => JSON.stringify(choose(gomoku.applyMove(empty, move), 4, seed).move));
  expect(move).toEqual({ x: 9, y: 9 });
  expect(new Set(replies).size).toBeGreaterThan(1);
});

test('it fills a board on which no five can be made', () => {
  const letters = range(225).map((index) =>
    ((index % 15) + 2 * Math.floor(index / 15)) % 4 < 2 ? 'b' : 'w',
  );
  const state = { ...pictured(), board: `..${letters.slice(2).join('')}` };
  expect(playOn(state, 2).status).toMatchObject({ winner: null, reason: 'board-full' });
});
