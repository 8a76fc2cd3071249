import { expect, test } from '@jest/globals';
import { chess } from './chess/index.js';
import { gomoku } from './gomoku/index.js';
import { offLimitsIn } from './off-limits.js';
import { positionsOf, restoreMatch } from './replay.js';

const movesOf = (text: string) =>
  (text.match(/\w{4}/g) ?? []).map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
const lineOf = (text: string, options = {}) =>
  positionsOf(restoreMatch(chess, { options, seed: 0, moves: movesOf(text) }));
const matchOf = (text: string) => offLimitsIn(chess, { options: {}, moves: movesOf(text) });
const PAWNS = 'a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 h2h3 h7h6 g2g3 g7g6';

test('a match bars its own positions however they are reached, and not the start or other lines', () => {
  const bars = matchOf('e2e4 e7e5 g1f3');
  const fen = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w - - 7 30';
  const barred = [lineOf('e2e4'), lineOf('g1f3 e7e5 e2e4'), lineOf('', { start: { fen } })];
  expect(barred.map(bars)).toEqual([true, true, true]);
  expect([lineOf(''), lineOf('d2d4'), lineOf('e2e4 c7c5')].map(bars)).toEqual([false, false, false]);
  expect(matchOf('')(lineOf('e2e4'))).toBe(false);
});

test('what follows from the present position is barred, but in the opening only for ten plies', () => {
  const early = matchOf('e2e4 e7e5');
  expect(early(lineOf(`e2e4 e7e5 ${PAWNS}`).slice(0, 13))).toBe(true);
  expect(early(lineOf(`e2e4 e7e5 ${PAWNS}`))).toBe(false);
  expect(early(lineOf('e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7'))).toBe(false);
  const later = 'a3a4 a6a5 b3b4 b6b5 c3c4 c6c5 d3d4 d6d5 h3h4 h6h5 g3g4 g6g5';
  expect(matchOf(PAWNS)(lineOf(`${PAWNS} ${later}`))).toBe(true);
});

test('stones that were put down in another order make the same position', () => {
  const stones = (...xs: number[]) => xs.map((x) => ({ x, y: 7 }));
  const bars = offLimitsIn(gomoku, { options: { size: 15 }, moves: stones(5, 6, 7) });
  const line = (moves: object[]) =>
    positionsOf(restoreMatch(gomoku, { options: { size: 15 }, seed: 0, moves }));
  expect([line(stones(7, 6, 5)), line(stones(6, 7, 5))].map(bars)).toEqual([true, false]);
});
