import { expect, test } from '@jest/globals';
import { Chess } from 'chess.js';
import { playAtRandom } from '../testing/random-play.js';
import { writeFen } from './diagram.js';
import { chess } from './index.js';
import { writePgn } from './pgn.js';
import { FOOLS_MATE, movesIn } from './testing/play.js';

const game = {
  options: { clock: { minutes: 3, increment: 2 } },
  moves: movesIn(FOOLS_MATE),
  names: ['Vera', 'Илья'],
  result: { kind: 'finished', winner: 1, reason: 'checkmate' },
  date: '2026-03-08',
};

test('a game has the seven standard tags, its clock and its moves', () => {
  expect(writePgn(game)).toBe(`[Event "Casual game"]
[Site "iSputnik Games"]
[Date "2026.03.08"]
[Round "-"]
[White "Vera"]
[Black "Илья"]
[Result "0-1"]
[Termination "normal"]
[TimeControl "180+2"]

1. f3 e5 2. g4 Qh4# 0-1

`);
});

test.each([
  [null, '*', 'unterminated'],
  [{ winner: 0, reason: 'timeout' }, '1-0', 'time forfeit'],
  [{ winner: null, reason: 'agreed' }, '1/2-1/2', 'normal'],
])('the result %j is %s', (result, score, termination) => {
  expect(writePgn({ ...game, options: {}, moves: [], result })).toContain(
    `[Result "${score}"]\n[Termination "${termination}"]\n[TimeControl "-"]\n\n${score}\n`,
  );
});

test('a name cannot end its tag or its line', () => {
  const lines = writePgn({ ...game, names: ['A "B" \\', 'x"]\r\n[Result "1-0'] }).split('\n');
  expect(lines.slice(4, 7)).toEqual([
    String.raw`[White "A \"B\" \\"]`,
    String.raw`[Black "x\"] [Result \"1-0"]`,
    '[Result "0-1"]',
  ]);
});

test('chess.js reads a long game back, and no line reaches 80 characters', () => {
  const { moves, states } = playAtRandom(chess, {}, 0, 5);
  const pgn = writePgn({ ...game, moves, result: states.at(-1).status });
  const peer = new Chess();
  peer.loadPgn(pgn, { strict: true });
  expect(peer.fen()).toBe(writeFen(states.at(-1)));
  expect(pgn.length).toBeGreaterThan(500);
  expect(pgn.split('\n').filter((line) => line.length >= 80)).toEqual([]);
});
