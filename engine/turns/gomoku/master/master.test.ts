import { expect, test } from '@jest/globals';
import { range, sum } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { computer } from '../computer.js';
import { crossingNearby, openCrossings } from '../../crossings.js';
import { Field } from '../field.js';
import { gomoku } from '../index.js';
import { cellOf } from './cells.js';
import { Evaluator } from './evaluator.js';
import { Fours } from './fours.js';
import { Grid } from './grid.js';
import { master } from './index.js';
import { FINENESS, LANES, Network, SIGNS } from './network.js';
import { Policy } from './policy.js';
import { FIVE, FORK, FOUR } from './stars.js';
import { MOVE_TERMS, POSITION_TERMS } from './terms.js';
import { MERITS, WORTHS } from './weights.js';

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
  expect([WORTHS.length, MERITS.length]).toEqual([LANES * POSITION_TERMS, MOVE_TERMS]);
});

test.each([15, 19])(
  'on %i lines the grid sees the threats that counting finds, and lifts stones cleanly',
  (size) => {
    const random = seededRandom(size);
    const cells = openCrossings(gomoku.createGame({ size }, 0)).map(cellOf);
    const summary = (grid) => [
      cells.map((cell) => [grid.starAt(cell, 0), grid.starAt(cell, 1)]).join(),
      new Evaluator(grid).score(),
    ];
    let state = gomoku.applyMove(gomoku.createGame({ size }, 0), { x: size - 1, y: size - 2 });
    const grid = new Grid(state);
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
      const threats = open.map((crossing) => grid.gradeAt(cellOf(crossing), seat));
      expect(threats.map((threat) => (threat === FIVE ? FIVE : threat >= FOUR ? FOUR : 0))).toEqual(counted);
      expect(grid.count(seat, FORK)).toBe(threats.filter((threat) => threat === FORK).length);
      for (const threat of counted) seen.add(threat);

      const move = crossingNearby(state, random);
      const after = gomoku.applyMove(state, move);
      grid.put(cellOf(move));
      if (after.line) grid.lift();
      else state = after;
      expect(summary(grid)).toEqual(summary(new Grid(state)));
    }
    expect(seen).toContain(FOUR);
  },
);

test('the network keeps its lanes apart, whatever their signs', () => {
  const random = seededRandom(1);
  const worths = range(40 * LANES).map(() => Math.round(400 * random()) - 200);
  const terms = range(40);
  const lanes = range(LANES).map((lane) => sum(terms.map((term) => worths[LANES * term + lane])));
  const lead = lanes[0] + sum(lanes.map((lane, index) => SIGNS[index] * Math.abs(lane)));
  expect(new Network(worths).score(Uint16Array.from(terms), 40)).toBe(Math.trunc(lead / FINENESS));
});

test('a position far from the edges is worth the same on either board', () => {
  const stones = [
    { x: 7, y: 7 },
    { x: 8, y: 8 },
    { x: 7, y: 8 },
    { x: 6, y: 7 },
  ];
  const worthOn = (size) => {
    const state = stones.reduce(
      (before, stone) => gomoku.applyMove(before, stone),
      gomoku.createGame({ size }, 0),
    );
    return new Evaluator(new Grid(state)).score();
  };
  expect(worthOn(19)).toBe(worthOn(15));
});

test('the answers to an open three are just the moves that meet it, and the mover’s fours', () => {
  const random = seededRandom(2);
  const pressed = range(12).flatMap(() => {
    const states = [gomoku.createGame({ size: 15 }, 0)];
    while (states.length < 70 && !states.at(-1).line)
      states.push(gomoku.applyMove(states.at(-1), crossingNearby(states.at(-1), random)));
    const grids = states.slice(0, -1).map((state) => new Grid(state));
    return grids.filter(
      (grid) => grid.count(grid.side ^ 1, FORK) && !grid.count(0, FIVE) && !grid.count(1, FIVE),
    );
  });
  expect(pressed.length).toBeGreaterThan(20);
  for (const grid of pressed) {
    const { side } = grid;
    const meets = (cell) => {
      grid.put(cell);
      const isMet = grid.count(side, FIVE) > 0 || grid.count(side ^ 1, FORK) === 0;
      grid.lift();
      return isMet;
    };
    const free = range(grid.free.length).filter((cell) => grid.free[cell]);
    const policy = new Policy(grid);
    expect([...policy.cells.subarray(0, policy.gather()).sort()]).toEqual(free.filter(meets));
  }
});

test('a four that makes an open three wins in five plies, unless the block makes a four', () => {
  const pliesIn = (...rows) => new Fours(new Grid(pictured(...rows))).pliesToWin(10);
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

test('it plays on against two open threes that no stone can meet', () => {
  const { move } = choose(pictured('..www..', '', '', 'b.....b', '', '..www..'), 5);
  expect(['4,3', '8,3', '4,8', '8,8']).toContain(`${move.x},${move.y}`);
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
