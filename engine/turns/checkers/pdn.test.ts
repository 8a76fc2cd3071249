import { expect, test } from '@jest/globals';
import { playAtRandom } from '../testing/random-play.js';
import { checkers } from './index.js';
import { writePdn } from './pdn.js';
import { moveOf } from './testing/positions.js';

const whiteWon = { kind: 'finished', winner: 0, reason: 'resigned' };
const pdnOf = (rules, moves, more = {}) =>
  writePdn({
    options: { rules },
    moves,
    names: ['Вера', 'Tom'],
    result: whiteWon,
    date: '2026-03-08',
    ...more,
  });

test('a Russian game is written in algebraic squares', () => {
  expect(pdnOf('russian', ['c3 d4', 'f6 e5', 'd4 f6'].map(moveOf))).toBe(`[Event "iSputnik Games"]
[Date "2026.03.08"]
[White "Вера"]
[Black "Tom"]
[Result "1-0"]
[GameType "25"]

1. c3-d4 f6-e5 2. d4:f6 *

`);
});

test('an English game counts from b8, and puts Black first', () => {
  const pdn = pdnOf('english', ['f6 e5', 'g3 f4', 'e5 g3'].map(moveOf));
  expect(pdn).toContain('[Black "Tom"]\n[White "Вера"]\n[Result "0-1"]\n[GameType "21"]');
  expect(pdn).toContain('1. 11-15 24-19 2. 15x24 *');
});

test('a game that began after opening moves is written from the first of them', () => {
  const options = { rules: 'russian', start: { moves: [moveOf('c3 d4')] } };
  expect(pdnOf('russian', ['f6 e5', 'd4 f6'].map(moveOf), { options })).toContain('1. c3-d4 f6-e5 2. d4:f6');
});

test('a Spanish game counts from a1', () => {
  const pdn = pdnOf('spanish', ['c3 d4', 'f6 e5', 'd4 f6'].map(moveOf), { result: null });
  expect(pdn).toContain('[GameType "24"]\n\n1. 10-14 23-19 2. 14x23 *');
});

test('a name stays inside its tag, a draw is 1/2-1/2, and long games are wrapped', () => {
  const { moves } = playAtRandom(checkers, { rules: 'russian' }, 0, 1);
  const pdn = pdnOf('russian', moves, { names: ['a"]\n[b \\', 'c'], result: { ...whiteWon, winner: null } });
  expect(pdn).toContain(String.raw`[White "a\"] [b \\"]`);
  expect(pdn).toMatch(/\[Result "1\/2-1\/2"\][^]*\s\*\n\n$/);
  expect(pdn.match(/[a-h][1-8]([-:][a-h][1-8])+/g)).toHaveLength(moves.length);
  expect(pdn.split('\n').filter((line) => line.length > 79)).toEqual([]);
});

test.each([
  ['W:Wa1:Bb2,d4', 'a1 c3 e5', '1. a1:e5 *'],
  ['W:Wc1:Bb2,d2,b4,d4', 'c1 e3 c5 a3 c1', '1. c1:c1 *'],
  ['W:WKa1:Bb2,e5,e7,g7', 'a1 d4 f6 h8', '1. a1:h8 *'],
])('from %s, a capture is written by its ends alone', (fen, move, written) => {
  const pdn = pdnOf('russian', [moveOf(move)], { options: { rules: 'russian', start: { fen } } });
  expect(pdn).toContain(written);
  expect(pdn).not.toContain('SetUp');
});

test('a capture that shares its ends with another names each turning square', () => {
  const options = { rules: 'english', start: { fen: 'W:Wc1:Bb2,d2,b4,d4' } };
  expect(pdnOf('english', [moveOf('c1 e3 c5')], { options })).toContain('1... 30x23x14 *');
});
