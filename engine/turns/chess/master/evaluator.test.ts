import { expect, test } from '@jest/globals';
import { range, sum } from '../../../core/lists.js';
import { numbersIn, spelled } from '../../spelling.js';
import { NO_MOVE, SQUARES } from '../codes.js';
import { boardOf, diagramOf, readFen } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import { randomBoards } from '../testing/play.js';
import { Attacks } from './attacks.js';
import { stageOf, UNIT_ONE } from './layer.js';
import { Memory } from './memory.js';
import { inputOf, SQUARE_INPUTS, SQUARE_UNITS, SquareNetwork, viewOf } from './square-network.js';
import { THREAT_UNITS, ThreatNetwork } from './threat-network.js';
import { THREAT_INPUTS, Threats } from './threats.js';
import { WEIGHTS } from './weights.js';

const memory = new Memory(WEIGHTS, 0);
const evaluate = (diagram) => memory.evaluate(boardOf(diagram), 0);
const boards = randomBoards(5, 200);
const lopsided = [
  'rnbqkbnr/8/8/QQQQQQQQ/8/8/8/RNBQKBNR',
  'k7/pRRRRRRR/1NBQ4/8/8/8/8/RNB1K2R',
  '4k3/PPPPPPPP/8/8/8/8/pppppppp/4K3',
].map((placement) => boardOf(readFen(`${placement} b - - 0 1`)));

function threatsOn(board) {
  const threats = new Threats();
  threats.list(board, new Attacks().of(board));
  return [...threats.inputs.subarray(0, threats.count)];
}

/** What a layer makes of some inputs by one row of its outputs, worked out plainly. */
const worthOf = ({ inputs, outputs }, units, on, row) =>
  sum(
    range(units).map((unit) => {
      const total = sum(on.map((input) => inputs[input * units + unit])) / UNIT_ONE;
      return Math.max(0, Math.min(1, total)) ** 2 * outputs[row * units + unit];
    }),
  );

test('weights are read back as they were spelled', () => {
  const numbers = range(401).map((index) => index - 200);
  expect(numbersIn(spelled(numbers))).toEqual(numbers);
});

test('the evaluation is the same for either colour', () => {
  const swapCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  for (const each of boards) {
    const diagram = { ...diagramOf(each, 1), castling: '', enPassant: null };
    const board = range(64)
      .map((index) => swapCase(diagram.board[index ^ 56]))
      .join('');
    expect(evaluate({ ...diagram, board, toMove: 1 - diagram.toMove })).toBe(evaluate(diagram));
  }
});

test.each([
  ['a random game', boards],
  ['the most lopsided boards', lopsided],
])('the networks give what their weights make of %s', (_, positions) => {
  const [squares, threats] = [new SquareNetwork(WEIGHTS.squares), new ThreatNetwork(WEIGHTS.threats)];
  for (const board of positions) {
    const men = SQUARES.filter((square) => board.pieceAt(square));
    const stage = stageOf(board);
    const bySquares = [board.side, board.side ^ 1].map((side, place) => {
      const view = viewOf(side, board.kingOf(side));
      const on = [SQUARE_INPUTS, ...men.map((square) => inputOf(board.pieceAt(square), square, view))];
      return worthOf(WEIGHTS.squares, SQUARE_UNITS, on, 2 * stage + place);
    });
    const byThreats = worthOf(WEIGHTS.threats, THREAT_UNITS, [THREAT_INPUTS, ...threatsOn(board)], stage);
    expect(Math.abs(squares.leadAt(board, 0) - sum(bySquares))).toBeLessThan(2);
    expect(Math.abs(threats.leadAt(board, new Attacks().of(board)) - byThreats)).toBeLessThan(1);
  }
});

test('the threats are the same on a board turned left for right', () => {
  for (const board of [...boards, ...lopsided]) {
    const diagram = { ...diagramOf(board, 1), castling: '', enPassant: null };
    const turned = range(64)
      .map((index) => diagram.board[index ^ 7])
      .join('');
    expect(threatsOn(boardOf({ ...diagram, board: turned })).sort()).toEqual(threatsOn(board).sort());
  }
});

test('a side stands worse with two pieces attacked than with one', () => {
  const network = new ThreatNetwork(WEIGHTS.threats);
  const leadIn = (placement) => {
    const board = boardOf(readFen(`${placement} w - - 0 20`));
    return network.leadAt(board, new Attacks().of(board));
  };
  const forked = leadIn('r2q1rk1/ppp2ppp/2n2n2/4p3/3p4/2N1R3/PPP2PPP/R1BQ2K1');
  expect(forked).toBeLessThan(leadIn('r2q1rk1/ppp2ppp/2n2n2/4p3/3p4/2N5/PPP2PPP/R1BQR1K1') - 30);
});

test('the squares are weighed the same along a line as afresh, through castling, promotion, en passant and a pass', () => {
  const [following, fresh] = [new SquareNetwork(WEIGHTS.squares), new SquareNetwork(WEIGHTS.squares)];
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

test.each([
  ['the wrong bishop', '7k/8/8/7P/8/8/4B3/4K3', true],
  ['the right bishop', '7k/8/8/7P/8/8/3B4/4K3', false],
  ['two knights', '7k/8/8/8/8/8/3NN3/4K3', true],
])('the evaluation knows whether a draw is held against %s', (_, placement, isDrawn) => {
  expect(evaluate(readFen(`${placement} w - - 0 1`)) === 0).toBe(isDrawn);
});

test('a network refuses weights that do not fit it', () => {
  expect(() => new SquareNetwork({ ...WEIGHTS.squares, inputs: [1] })).toThrow('input weights, not 1');
});
