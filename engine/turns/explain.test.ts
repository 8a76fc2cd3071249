import { describe, expect, test } from '@jest/globals';
import { checkers } from './checkers/index.js';
import { moveOf, positionAt } from './checkers/testing/positions.js';
import { chess } from './chess/index.js';
import { OPENING_FEN, stateFromFen } from './chess/state.js';
import { dots } from './dots/index.js';
import { attemptFrom, explain, stepsAlong } from './explain.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gomoku } from './gomoku/index.js';

const spell = (reason) => reason && [reason.key, ...Object.values(reason.values ?? {})].join(' ');

async function explained(game, before, refutation, line, ends = {}) {
  const { drawback, merit } = explain(game, await loadPart(game.id, 'hints'), before, {
    refutation,
    line,
    ...ends,
  });
  return { drawback: spell(drawback), merit: spell(merit) };
}

describe('chess', () => {
  const lineOf = (text) => text.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
  const of = (fen, played, better, ends?) =>
    explained(chess, stateFromFen(fen), lineOf(played), lineOf(better), ends);

  test.each([
    ['4r1k1/8/8/8/8/8/P4PPP/6K1 w - - 0 1', 'a2a3 e8e1', 'h2h3', 'allowsWin'],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'a1a2 h7h6', 'a1a8', 'missesWin'],
    ['7k/8/5K2/8/8/8/8/6Q1 w - - 0 1', 'g1g6', 'g1g7', 'draws'],
    ['4k3/8/8/4p3/3N4/8/P7/4K3 w - - 0 1', 'a2a3 e5d4 e1d2', 'd4b3 e8e7', 'loses.n'],
    ['4k3/8/2p5/3p4/8/8/P7/3QK3 w - - 0 1', 'd1d5 c6d5', 'd1d4 e8e7', 'loses.q'],
    // A fork, which takes two moves to show.
    ['4k3/8/8/8/3n4/8/P6P/R3K3 w - - 0 1', 'h2h3 d4c2 e1d2 c2a1 h3h4', 'e1d2 e8e7', 'loses.r'],
    // A rook for a knight is not the loss of a rook.
    ['4k3/8/8/3n4/8/2R5/1P6/4K3 w - - 0 1', 'e1e2 d5c3 b2c3', 'c3c5 d5e7', 'losesMaterial'],
    // An even exchange loses nothing, even if the line stops before the piece is taken back.
    ['4k3/8/8/3n4/8/2N5/1P6/4K3 w - - 0 1', 'e1e2 d5c3', 'c3a4 e8e7', null],
    // The knight goes either way.
    ['4k3/8/8/8/8/8/1b5P/N3K3 w - - 0 1', 'h2h3 b2a1', 'h2h4 b2a1', null],
    ['r3k3/7p/8/8/8/8/6BP/4K3 w - - 0 1', 'e1e2 a8a7', 'g2a8 e8e7', 'missesMaterial'],
    // The pawn that is lost matters less than the rook that was there to be taken.
    ['r3k3/7p/8/8/8/8/P5BP/4K3 w - - 0 1', 'e1f1 a8a2', 'g2a8 e8e7', 'missesMaterial'],
    [OPENING_FEN, 'f2f3 e7e5', 'e2e4 e7e5', null],
  ])('in %s, %s beside %s: %s', async (fen, played, better, expected) => {
    expect((await of(fen, played, better)).drawback).toBe(expected);
  });

  test('a forced end is told before anything else', async () => {
    expect((await of(OPENING_FEN, 'f2f3', 'e2e4', { losesIn: 4 })).drawback).toBe('allowsForcedWin');
    expect(await of(OPENING_FEN, 'f2f3', 'e2e4', { missedWinIn: 5 })).toEqual({
      drawback: 'missesForcedWin',
      merit: 'forcesWin',
    });
  });

  test('a merit that both moves have is not given as the reason', async () => {
    expect((await of(OPENING_FEN, 'f2f3', 'g1f3')).merit).toBe('develops.n');
    expect((await of(OPENING_FEN, 'g1h3', 'g1f3')).merit).toBeNull();
  });

  test('a line stops where the rules end the game', () => {
    const line = lineOf(Array(3).fill('g1f3 g8f6 f3g1 f6g8').join(' '));
    expect(stepsAlong(chess, stateFromFen(OPENING_FEN), line)).toHaveLength(8);
  });
});

test('checkers counts what is lost once the forced captures are over', async () => {
  const before = positionAt('russian', 'W:Wc3,a1:Be5,h8');
  const of = async (played, better) =>
    (await explained(checkers, before, [moveOf(played)], [moveOf(better)])).drawback;
  expect(await of('c3 d4', 'c3 b4')).toBe('loses 1');
  expect(await of('a1 b2', 'c3 b4')).toBeNull();
});

describe('on a grid', () => {
  const pointsOf = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
  async function of(game, moves, played, better) {
    const start = game.createGame(optionsFrom(game), 0);
    const before = stepsAlong(game, start, pointsOf(moves)).at(-1).state;
    return (await explained(game, before, pointsOf(played), pointsOf(better))).drawback;
  }

  test('Dots names a capture that is allowed, and one that is missed', async () => {
    expect(await of(dots, '54 55 45 11 65', '13', '56')).toBe('allowsCapture 1');
    expect(await of(dots, '54 55 45 11 65 13', '88', '56')).toBe('misses 1');
  });

  test('Gomoku names a three that is left open, unless a four comes first', async () => {
    expect(await of(gomoku, '55 00 65 02 75', '09', '85')).toBe('leavesThree');
    expect(await of(gomoku, '99 00 55 01 65 02 75', '03', '85')).toBeNull();
  });
});

test.each([
  [0.6, 0.58, 'best'],
  [0.6, 0.45, 'better'],
  [0.6, 0.32, 'noBetter'],
  [0.6, 0.1, 'losing'],
])('where the best keeps %d and the slip lost 0.3, a try that keeps %d is %s', (chances, kept, grade) => {
  const judgement = { chances, best: {}, line: [], depth: 1, compared: { chances: kept, line: [] } };
  expect(attemptFrom(judgement, 0.3, () => ({ drawback: null, merit: null })).grade).toBe(grade);
});
