import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { BLACK, kindOf, moveOf, sideOf, SQUARES, WHITE } from '../codes.js';
import { boardOf, readFen } from '../diagram.js';
import { legalMovesOf } from '../generate.js';
import { ANY } from '../occupancy.js';
import { randomBoards } from '../testing/play.js';
import { Attacks, TWICE } from './attacks.js';

const attacks = new Attacks();

/** Holds the sets and the strikes against what the board says, square by square. */
function expectRight(board) {
  attacks.of(board);
  for (const side of [WHITE, BLACK]) {
    const holds = (square, owner) => board.pieceAt(square) && sideOf(board.pieceAt(square)) === owner;
    const men = SQUARES.filter((square) => holds(square, side));
    const attackersOf = (to) => men.filter((from) => board.attacks(board.pieceAt(from), from, to));
    const found = SQUARES.map((to) => range(TWICE + 1).filter((kind) => attacks.on(to, side, kind)));
    const wanted = SQUARES.map((to) => {
      const kinds = attackersOf(to).map((from) => kindOf(board.pieceAt(from)));
      return [...new Set([...kinds, ...[ANY, TWICE].slice(0, kinds.length)])].sort();
    });
    expect(found).toEqual(wanted);

    const first = attacks.firstStrike(side);
    const strikes = range(attacks.strikesEnd(side) - first).map((index) => attacks.strikeAt(first + index));
    const victims = SQUARES.filter((square) => holds(square, side ^ 1));
    expect(strikes.sort()).toEqual(
      victims.flatMap((to) => attackersOf(to).map((from) => moveOf(from, to))).sort(),
    );
  }
}

test('the attacks of both sides are found throughout a random game', () => {
  randomBoards(7, 150).forEach(expectRight);
});

test('they follow castling, promotion and en passant, made and taken back', () => {
  const board = boardOf(readFen('r3k2r/1P4p1/8/3pP2P/8/8/6p1/R3K2R w KQkq d6 0 1'));
  for (const move of legalMovesOf(board)) {
    board.make(move);
    expectRight(board);
    board.unmake(move);
    expectRight(board);
  }
});

test('a position is not taken for the last one by half of its key', () => {
  const [first, second] = randomBoards(7, 2);
  attacks.of(first);
  second.keyHigh = first.keyHigh;
  expectRight(second);
});
