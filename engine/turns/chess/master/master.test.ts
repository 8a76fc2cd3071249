import { describe, expect, test } from '@jest/globals';
import { range, sum } from '../../../core/lists.js';
import { pick, seededRandom } from '../../../core/random.js';
import { computerMove } from '../../computer.js';
import { numbersIn, spelled } from '../../spelling.js';
import { fromOf, moveOf, NO_MOVE, squareNamed, SQUARES, toOf } from '../codes.js';
import { computer } from '../computer.js';
import { boardOf, codesAlong, readFen } from '../diagram.js';
import { candidatesOf, legalMovesOf } from '../generate.js';
import { chess } from '../index.js';
import { OPENING_FEN, stateFromFen } from '../state.js';
import { movesIn, play } from '../testing/play.js';
import { Dangers } from './dangers.js';
import { gainsAtLeast } from './exchange.js';
import { History } from './history.js';
import { master } from './index.js';
import { Line } from './line.js';
import { Memory } from './memory.js';
import { ALWAYS, inputOf, Network, stageOf, UNIT_ONE, UNITS, viewOf } from './network.js';
import { Picker } from './picker.js';
import { WEIGHTS } from './weights.js';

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

test('weights are read back as they were spelled', () => {
  const numbers = range(401).map((index) => index - 200);
  expect(numbersIn(spelled(numbers))).toEqual(numbers);
});

describe('the evaluation', () => {
  const { evaluator } = new Memory(WEIGHTS, 0);
  const evaluate = (diagram) => evaluator.evaluate(boardOf(diagram), 0);
  const random = seededRandom(5);
  const states = [chess.createGame({}, 0)];
  while (states.length < 140)
    states.push(chess.applyMove(states.at(-1), pick(random, chess.legalMoves(states.at(-1)))));
  const diagrams = states.map((state) => ({ ...state, castling: '', enPassant: null, quietPlies: 0 }));

  test('is the same for either colour', () => {
    const swapCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
    for (const diagram of diagrams) {
      const board = range(64)
        .map((index) => swapCase(diagram.board[index ^ 56]))
        .join('');
      expect(evaluate({ ...diagram, board, toMove: 1 - diagram.toMove })).toBe(evaluate(diagram));
    }
  });

  test.each([
    ['a random game', diagrams],
    [
      'the most lopsided boards',
      [
        'rnbqkbnr/8/8/QQQQQQQQ/8/8/8/RNBQKBNR',
        'k7/pRRRRRRR/1NBQ4/8/8/8/8/RNB1K2R',
        '4k3/PPPPPPPP/8/8/8/8/pppppppp/4K3',
      ].map((placement) => readFen(`${placement} b - - 0 1`)),
    ],
  ])('has a network that gives what its weights, worked out plainly, make of %s', (_, positions) => {
    const network = new Network(WEIGHTS);
    for (const board of positions.map(boardOf)) {
      const men = SQUARES.filter((square) => board.pieceAt(square));
      const stage = stageOf(men.length);
      const worths = [board.side, board.side ^ 1].flatMap((side, place) => {
        const view = viewOf(side, board.kingOf(side));
        const inputs = [ALWAYS, ...men.map((square) => inputOf(board.pieceAt(square), square, view))];
        return range(UNITS).map((unit) => {
          const total = sum(inputs.map((input) => WEIGHTS.inputs[input * UNITS + unit])) / UNIT_ONE;
          return Math.max(0, Math.min(1, total)) ** 2 * WEIGHTS.outputs[(2 * stage + place) * UNITS + unit];
        });
      });
      expect(Math.abs(network.leadAt(board, 0) - WEIGHTS.offsets[stage] - sum(worths))).toBeLessThan(2);
    }
  });

  test('is the same along a line as afresh, through castling, promotion, en passant and a pass', () => {
    const [following, fresh] = [new Network(WEIGHTS), new Network(WEIGHTS)];
    const board = boardOf(readFen('r3k2r/1P4p1/8/3pP2P/8/8/6p1/R3K2R w KQkq d6 0 1'));
    function walk(ply) {
      // Skipped in between, as a position in check is.
      if (ply !== 1) expect(following.leadAt(board, ply)).toBe(fresh.leadAt(board, 0));
      if (ply === 2) return;
      for (const move of [...legalMovesOf(board), NO_MOVE]) {
        following.follow(board, move, ply);
        board.make(move);
        walk(ply + 1);
        board.unmake(move);
      }
    }
    walk(0);
  });

  test('finds the squares that the other side attacks', () => {
    const dangers = new Dangers();
    for (const board of diagrams.map(boardOf)) {
      const isAttacked = (square) => Number(board.isAttacked(square, board.side ^ 1));
      const moves = candidatesOf(board);
      expect(moves.map((move) => dangers.along(board, move))).toEqual(
        moves.map((move) => isAttacked(fromOf(move)) + 2 * isAttacked(toOf(move))),
      );
    }
  });

  test.each([
    ['the wrong bishop', '7k/8/8/7P/8/8/4B3/4K3', true],
    ['the right bishop', '7k/8/8/7P/8/8/3B4/4K3', false],
    ['two knights', '7k/8/8/8/8/8/3NN3/4K3', true],
  ])('knows whether a draw is held against %s', (_, placement, isDrawn) => {
    expect(evaluate(readFen(`${placement} w - - 0 1`)) === 0).toBe(isDrawn);
  });

  test('refuses weights that do not fit its network', () => {
    expect(() => new Network({ ...WEIGHTS, inputs: [1] })).toThrow('input weights, not 1');
  });
});
