import { describe, expect, test } from '@jest/globals';
import { pick, seededRandom } from '../../core/random.js';
import { computerMove } from '../computer.js';
import { computer } from './computer.js';
import { Field } from './field.js';
import { gomoku } from './index.js';

const points = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** A 15×15 board with these stones, and Black to move. */
function position(black, white = '') {
  const letters = [...'.'.repeat(225)];
  for (const [x, y] of points(black)) letters[y * 15 + x] = 'b';
  for (const [x, y] of white ? points(white) : []) letters[y * 15 + x] = 'w';
  return { ...gomoku.createGame({ size: 15 }, 0), board: letters.join(''), last: { x: 0, y: 0 } };
}

describe('the rules', () => {
  test.each([
    ['across', '0,0 1,0 3,0 4,0', { x: 2, y: 0 }, '0,0 4,0'],
    ['down', '14,10 14,11 14,12 14,13', { x: 14, y: 14 }, '14,10 14,14'],
    ['falling', '3,3 4,4 5,5 6,6', { x: 2, y: 2 }, '2,2 6,6'],
    ['rising', '0,4 1,3 2,2 3,1', { x: 4, y: 0 }, '0,4 4,0'],
    ['of six', '1,7 2,7 3,7 5,7 6,7', { x: 4, y: 7 }, '1,7 6,7'],
  ])('a row %s wins, and its ends are named', (_name, stones, move, ends) => {
    expect(gomoku.applyMove(position(stones), move)).toMatchObject({
      status: { kind: 'finished', winner: 0, reason: 'target' },
      line: points(ends).map(([x, y]) => ({ x, y })),
    });
  });

  test.each([
    ['wraps round the edge', position('12,3 13,3 0,4 1,4'), { x: 14, y: 3 }],
    ['has a white stone in it', position('1,1 2,1 5,1 6,1', '4,1'), { x: 3, y: 1 }],
  ])('a row that %s does not', (_name, state, move) => {
    expect(gomoku.applyMove(state, move)).toMatchObject({ status: { kind: 'playing', turn: 1 }, line: null });
  });

  test('a full board is a draw', () => {
    const letters = Array.from(
      { length: 225 },
      (_, index) => 'bbww'[((index % 15) + 2 * Math.floor(index / 15)) % 4],
    );
    const state = { ...position('0,0'), board: `.${letters.slice(1).join('')}` };
    expect(gomoku.applyMove(state, { x: 0, y: 0 }).status).toEqual({
      kind: 'finished',
      winner: null,
      reason: 'board-full',
    });
  });

  test('options default to 15, and a taken or distant point is refused', () => {
    expect(gomoku.parseOptions({})).toEqual({ size: 15 });
    expect(() => gomoku.parseOptions({ size: 17 })).toThrow('one of 15, 19');
    expect(() => gomoku.applyMove(position('3,3'), { x: 3, y: 3 })).toThrow('already holds a stone');
    expect(() => gomoku.applyMove(position('3,3'), { x: 15, y: 3 })).toThrow('off the 15×15 board');
  });
});

test('the field’s running counts equal those of a fresh field', () => {
  const random = seededRandom(3);
  const empty = gomoku.createGame({ size: 15 }, 0);
  const field = new Field(empty);
  const letters = [...empty.board];
  for (let step = 0; step < 400; step++) {
    const [point, seat] = [Math.floor(random() * 90), pick(random, [0, 1])];
    if (letters[point] === '.') field.put(point, seat);
    else field.lift(point, 'bw'.indexOf(letters[point]));
    letters[point] = letters[point] === '.' ? 'bw'[seat] : '.';
  }
  expect(field.sides).toEqual(new Field({ size: 15, board: letters.join('') }).sides);
});

describe.each(['normal', 'hard'])('%s', (level) => {
  const reply = (view) => Object.values(computerMove(computer, { view, level, seed: 1, ply: 8 })).join();

  test('wins rather than blocks', () => {
    expect(reply(position('1,1 2,1 4,1 5,1', '3,5 4,5 5,5 6,5'))).toBe('3,1');
  });

  test('blocks a four', () => {
    expect(reply(position('2,5 7,7 8,8 9,9', '3,5 4,5 5,5 6,5'))).toBe('7,5');
  });

  test('stops an open three', () => {
    expect(['4,7', '8,7']).toContain(reply(position('5,5 9,10 1,1', '5,7 6,7 7,7')));
  });

  test('makes an open four', () => {
    expect(['4,7', '8,7']).toContain(reply(position('5,7 6,7 7,7', '5,3 6,3 7,3')));
  });
});

test('hard finds a win by a chain of fours while an open three stands against it', () => {
  let state = position('3,3 4,3 5,3 6,5 6,6 7,4 8,4', '2,3 9,4 2,12 3,12 4,12 12,12 12,1');
  const play = () =>
    gomoku.applyMove(state, computerMove(computer, { view: state, level: 'hard', seed: 1, ply: 0 }));
  for (let ply = 0; ply < 9 && state.status.kind === 'playing'; ply++) state = play();
  expect(state.status).toMatchObject({ winner: 0 });
});
