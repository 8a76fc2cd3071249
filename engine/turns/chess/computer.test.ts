import { expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computerMove } from '../computer.js';
import { computer } from './computer.js';
import { boardOf, readFen } from './diagram.js';
import { evaluate } from './evaluate.js';
import published from './fixtures/perft.json' with { type: 'json' };
import { chess } from './index.js';
import { stateFromFen } from './state.js';
import { play } from './testing/play.js';

function choice(view, level, seed = 1) {
  const { from, to, promotion = '' } = computerMove(computer, { view, level, seed, ply: 0 });
  return from + to + promotion;
}

const choices = (view, level) => range(40).map((seed) => choice(view, level, seed));

test.each([
  ['mates in two with a sacrifice', '4r1k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 30', 'e2e8'],
  ['forks king and queen', '2q1k3/8/8/5N2/8/8/P7/4K3 w - - 0 30', 'f5d6'],
  ['promotes to a knight to win the queen', '8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 30', 'e7e8n'],
])('hard %s', (_, fen, move) => expect(choice(stateFromFen(fen), 'hard')).toBe(move));

test('hard repeats the position to save a lost game', () => {
  const { state } = play('h1g1 a8b8 g1h1 b8a8', 'k2q4/8/8/8/8/8/6PP/7K w - - 0 30');
  expect(choice(state, 'hard')).toBe('h1g1');
});

test.each([
  ['hard', '8/8/8/4k3/8/8/8/KQ6'],
  ['normal', '8/8/8/4k3/8/8/8/KR6'],
  ['hard', '8/8/4k3/8/4K3/8/4P3/8'],
])('%s finishes off %s', (level, placement) => {
  let state = stateFromFen(`${placement} w - - 0 60`);
  for (let ply = 0; state.status.kind === 'playing'; ply++) {
    const move = computerMove(computer, { view: state, level: ply % 2 ? 'normal' : level, seed: 1, ply });
    state = chess.applyMove(state, move);
  }
  expect(state.status).toEqual({ kind: 'finished', winner: 0, reason: 'checkmate' });
});

test("easy often falls for the scholar's mate, and normal never does", () => {
  const opening = 'e2e4 e7e5 f1c4 b8c6 d1h5';
  const falls = (level) =>
    choices(play(opening).state, level).filter((reply) => {
      const { state } = play(`${opening} ${reply}`);
      return chess
        .legalMoves(state)
        .some((move) => chess.applyMove(state, move).status.reason === 'checkmate');
    }).length;
  expect(falls('easy')).toBeGreaterThan(20);
  expect(falls('normal')).toBe(0);
});

test('easy sometimes gives its queen for a guarded pawn, and normal never does', () => {
  const { state } = play('e2e4 e7e6 d1g4 a7a6');
  const grabs = (level) => choices(state, level).filter((move) => move === 'g4g7').length;
  expect(grabs('easy')).toBeGreaterThan(2);
  expect(grabs('easy')).toBeLessThan(30);
  expect(grabs('normal')).toBe(0);
});

test('hard varies its first move', () => {
  const opening = chess.createGame({}, 0);
  const first = (seed) =>
    computer.chooseMove(opening, { level: 'hard', random: seededRandom(seed), budget: 3000 });
  expect(new Set(range(12).map((seed) => first(seed).to)).size).toBeGreaterThan(1);
});

test('with no budget to speak of, the move is still legal', () => {
  const state = stateFromFen(published.positions[1].fen);
  const move = computer.chooseMove(state, { level: 'hard', random: seededRandom(1), budget: 1 });
  expect(chess.legalMoves(state)).toContainEqual(move);
});

test.each([...published.positions.map(({ fen }) => fen), '8/8/8/4k3/8/8/8/KBN5 w - - 0 1'])(
  '%s is judged the same with the colours swapped',
  (fen) => {
    const diagram = readFen(fen);
    const swapCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
    const board = diagram.board.match(/.{8}/g).reverse().join('').replace(/\w/g, swapCase);
    expect(evaluate(boardOf({ ...diagram, board, toMove: 1 - diagram.toMove }))).toBe(
      evaluate(boardOf(diagram)),
    );
  },
);
