import { describe, expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { computerMove } from '../../computer.js';
import { moveOf, NO_MOVE, promotionOf, QUEEN, squareNamed } from '../codes.js';
import { computer } from '../computer.js';
import { boardOf, codesAlong, readFen } from '../diagram.js';
import { candidatesOf, legalMovesOf } from '../generate.js';
import { chess } from '../index.js';
import { isQuiet } from '../ordering.js';
import { OPENING_FEN, stateFromFen } from '../state.js';
import { movesIn, play, randomBoards } from '../testing/play.js';
import { gainsAtLeast } from './exchange.js';
import { History } from './history.js';
import { master } from './index.js';
import { Line } from './line.js';
import { Picker } from './picker.js';

function think(state, allowed, seed = 1) {
  let polls = 0;
  const move = master.chooseMove(state, { random: seededRandom(seed), shouldStop: () => ++polls >= allowed });
  return { move, polls, word: move.from + move.to + (move.promotion ?? '') };
}

describe('master', () => {
  test.each([
    [
      'mates in two with a quiet queen sacrifice',
      '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 30',
      'g3g6',
    ],
    ['promotes to a knight to win the queen', '8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 30', 'e7e8n'],
    ['breaks through with pawns', '7k/ppp5/8/PPP5/8/8/8/7K w - - 0 40', 'b5b6'],
    ['mates on the last of the fifty moves', '7k/8/6K1/8/8/8/8/R7 w - - 99 90', 'a1a8'],
  ])('%s', (_, fen, move) => expect(think(stateFromFen(fen), 150).word).toBe(move));

  test('answers early with one legal move, or a mate', () => {
    expect(think(stateFromFen('7k/8/8/8/8/8/6q1/7K w - - 0 40'), 1000)).toMatchObject({
      word: 'h1g2',
      polls: 0,
    });
    expect(think(play('f2f3 e7e5 g2g4').state, 1000)).toMatchObject({ word: 'd8h4', polls: 0 });
  });

  test('stops when first told to, with a legal move', () => {
    const state = stateFromFen('r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 20');
    const { move, polls } = think(state, 1);
    expect(polls).toBe(1);
    expect(chess.legalMoves(state)).toContainEqual(move);
  });

  test('repeats the position a third time to save a lost game', () => {
    const { state } = play('a8b8 h1g1 b8a8 g1h1 a8b8 h1g1 b8a8', 'k2q4/8/8/8/8/8/6PP/7K b - - 0 30');
    expect(think(state, 10).word).toBe('g1h1');
  });

  test('varies its first move', () => {
    const firsts = range(8).map((seed) => think(stateFromFen(OPENING_FEN), 4, seed).word);
    expect(new Set(firsts).size).toBeGreaterThan(1);
  });

  test.each(['8/8/8/4k3/8/8/8/KR6', '8/8/8/4k3/8/8/8/KBB5', '8/8/4k3/8/4K3/8/4P3/8'])(
    'wins %s',
    (placement) => {
      let view = stateFromFen(`${placement} w - - 0 60`);
      for (let ply = 0; view.status.kind === 'playing'; ply++) {
        const move =
          ply % 2 ? computerMove(computer, { view, level: 'normal', seed: 1, ply }) : think(view, 20).move;
        view = chess.applyMove(view, move);
      }
      expect(view.status).toMatchObject({ winner: 0, reason: 'checkmate' });
    },
  );
});

test.each([
  ['its own', moveOf(squareNamed('a1'), squareNamed('a7')), true],
  ['another position’s', moveOf(squareNamed('a1'), squareNamed('h8')), false],
])('each move is handed out once, where the table suggests %s', (_, favourite, isFirst) => {
  const board = boardOf(readFen('r3k3/1P6/8/3p4/4P3/8/8/R3K2R w KQ - 0 1'));
  const picker = new Picker(new History(), 0);
  picker.begin(true, favourite);
  const moves = [];
  for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) moves.push(move);
  expect(moves[0] === favourite).toBe(isFirst);
  expect(moves.sort()).toEqual(candidatesOf(board).sort());
});

test('the captures are handed out alone, with those en passant and the promotions to a queen', () => {
  const picker = new Picker(new History(), 0);
  const enPassant = boardOf(readFen('4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2'));
  for (const board of [enPassant, ...randomBoards(3, 300)]) {
    picker.begin(false, NO_MOVE);
    const moves = [];
    for (let move = picker.next(board); move !== NO_MOVE; move = picker.next(board)) moves.push(move);
    const isWanted = (move) =>
      !isQuiet(board, move) && (promotionOf(move) || QUEEN) === QUEEN && gainsAtLeast(board, move, 0);
    expect(moves.sort()).toEqual(candidatesOf(board).filter(isWanted).sort());
  }
});

test('a position from before the search is a draw only at its third occurrence', () => {
  const drawsByReturning = (moves) => {
    const { state } = play(moves);
    const board = boardOf(state);
    const line = new Line(board, state.seen);
    board.make(codesAlong(legalMovesOf(board), { from: 'f6', to: 'g8' })[0]);
    return line.reachesDraw(1);
  };
  expect(drawsByReturning('g1f3 g8f6 f3g1')).toBe(false);
  expect(drawsByReturning('g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1')).toBe(true);
});

test.each([
  ['a free pawn', '4k3/8/8/3p4/8/8/8/3RK3', 'd1d5', 100],
  ['a guarded pawn', '4k3/8/4p3/3p4/8/8/8/3RK3', 'd1d5', -400],
  ['a rook behind a rook', '3rk3/8/8/3p4/8/8/3R4/3RK3', 'd2d5', 100],
  ['a queen behind the defender', '3qk3/3r4/8/3p4/8/8/3R4/3RK3', 'd2d5', -400],
  ['a king that cannot take back', '8/8/4k3/3p4/8/8/3R4/3RK3', 'd2d5', 100],
  ['a quiet move into a pawn', '4k3/8/4p3/8/8/2N5/8/4K3', 'c3d5', -325],
])('an exchange is counted out: %s', (_, placement, word, gain) => {
  const board = boardOf(readFen(`${placement} w - - 0 1`));
  const [move] = codesAlong(legalMovesOf(board), movesIn(word)[0]);
  expect([gainsAtLeast(board, move, gain), gainsAtLeast(board, move, gain + 1)]).toEqual([true, false]);
});
