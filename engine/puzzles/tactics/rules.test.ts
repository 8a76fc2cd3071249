import { expect, test } from '@jest/globals';
import { at } from '../../core/lists.js';
import { checkersTactics } from './checkers.js';
import { chessTactics as game } from './chess.js';
import { nextMove, positionIn, tryMove } from './rules.js';

const stored = (fen: string, moves: string) => ({ fen, moves, themes: ['mateIn2'], grade: 700 });
const movesOf = (words: string) => words.split(' ').map((word) => game.board.parseMove(game.readMove(word)));
const moveOf = (word: string) => at(movesOf(word), 0);

const backRank = game.parsePuzzle(
  stored('r5k1/p1p2ppp/2p2q2/4R3/6b1/4Q3/r2N1PPP/4R1K1 b - - 3 18', 'a8d8 e5e8 d8e8 e3e8'),
);
const START = game.startWork(backRank);
const HALF = { moves: movesOf('e5e8 d8e8') };
const SOLVED = { moves: backRank.line };
const CLEAN = { hints: 0, tries: 0, seconds: 10 };

test('a right move brings its reply, and the last one none', () => {
  expect(nextMove(game, backRank, START)).toEqual(moveOf('e5e8'));
  expect(tryMove(game, backRank, START, moveOf('e5e8'))).toEqual({ work: HALF, reply: moveOf('d8e8') });
  expect(tryMove(game, backRank, HALF, moveOf('e3e8'))).toEqual({ work: SOLVED, reply: null });
  expect(nextMove(game, backRank, SOLVED)).toBeNull();
  expect(positionIn(game, backRank, SOLVED).status).toMatchObject({ winner: 0, reason: 'checkmate' });
  expect(() => tryMove(game, backRank, SOLVED, moveOf('g1h1'))).toThrow('solved already');
});

test('another legal move is wrong, and an illegal one is refused', () => {
  expect(tryMove(game, backRank, START, moveOf('h2h3'))).toBeNull();
  expect(() => tryMove(game, backRank, START, moveOf('h2h5'))).toThrow(
    expect.objectContaining({ name: 'RuleError' }),
  );
});

test('any mate solves, on the page and for the judge', () => {
  const tactic = game.parsePuzzle(stored('6k1/p4ppp/8/8/8/8/8/2R1R1K1 b - - 0 1', 'a7a6 e1e8'));
  const work = { moves: movesOf('c1c8') };
  expect(tryMove(game, tactic, START, moveOf('c1c8'))).toEqual({ work, reply: null });
  expect(game.judge(tactic, game.parseWork(work, tactic), CLEAN, 1).score).toBe(1);
});

test.each([
  ['a wrong move', 'h2h3 h7h6', 'Move 1 is not the winning one.'],
  ['a reply of its own', 'e5e8 g4e6', 'own reply'],
  ['a move without its reply', 'e5e8', 'own reply'],
  ['too many moves', 'e5e8 d8e8 e3e8 g8h8', 'list of 0 to 3'],
])('work with %s is refused', (_fault, words, message) => {
  expect(() => game.parseWork({ moves: movesOf(words) }, backRank)).toThrow(message);
});

test('only the whole line is judged, and hints and wrong moves cost but time does not', () => {
  const scoreAt = (cost: object) => game.judge(backRank, SOLVED, { ...CLEAN, ...cost }, 0.5).score;
  expect(() => game.judge(backRank, HALF, CLEAN, 1)).toThrow('not been played to its end');
  expect([{ seconds: 900 }, { hints: 1 }, { hints: 2 }, { tries: 1 }].map(scoreAt)).toEqual([1, 0.25, 0, 0]);
});

test('a stored tactic must end with the solver’s move, and name known themes', () => {
  expect(() => game.parsePuzzle(stored('', 'a8d8 e5e8 d8e8'))).toThrow('end with the solver’s');
  expect(() => checkersTactics.russian.parsePuzzle(stored('', 'h6-g5 e3-d4'))).toThrow(
    'A theme must be one of',
  );
});

test('a tactic of checkers is played by its own rule set', () => {
  const fen = 'B:Wa3,c3,e3,g3,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,c7,e7,g7,d6,f6,h6,c5';
  const { russian } = checkersTactics;
  const shot = russian.parsePuzzle({ fen, moves: 'h6-g5 e3-d4 c5-e3 d2-f4-h6', themes: [], grade: 0 });
  expect(shot.options).toEqual({ rules: 'russian', start: { fen } });
  expect(tryMove(russian, shot, START, russian.readMove('e3-d4'))?.reply).toEqual({ path: [26, 44] });
  expect(russian.judge(shot, russian.parseWork({ moves: shot.line }, shot), CLEAN, 1).score).toBe(1);
});
