import { expect, test } from '@jest/globals';
import { doubtsIn } from '../../master-check.js';
import { restoreMatch } from '../../replay.js';
import { chess } from '../index.js';
import { movesIn } from '../testing/play.js';
import { check } from './check.js';

/** Master against itself, at 100 ms a move. */
const LONG_GAME = `
  e2e4 e7e5 b1c3 g8f6 f1c4 f8c5 c4b3 e8g8 g1f3 d7d6 e1g1 c5b6 d2d3 b8d7 c3a4 b6a5 c2c4 a7a6 c1e3 b7b5 a4c3
  c7c6 d1c2 d8c7 e3g5 h7h6 g5h4 g7g5 h4g3 f6h5 c3e2 c6c5 e2c3 a8b8 c4b5 a6b5 c3d5 c7d8 d5e3 d7f6 a2a4 b5a4
  a1a4 f6g4 e3d5 c8d7 a4a3 d7c6 f1a1 c6d5 b3d5 a5b6 d5c4 g8g7 c2e2 d8d7 a3a6 f8h8 h2h3 g4f6 f3h2 h8f8 b2b3
  b8b7 h2f1 h5f4 g3f4 e5f4 e2b2 d7e7 f1h2 g7h7 b2c2 f8g8 g1f1 b7b8 a1e1 g8g6 e1b1 f6d7 c4d5 g5g4 h3g4 e7h4
  f1g1 d7e5 b3b4 f4f3 g2f3 e5f3 h2f3 h4g4 g1f1 g4f3 a6b6 b8g8 f1e1 g6g1 e1d2 f3f2 d2c3 f2d4 c3b3 g8g2 b1g1
  g2c2 b3c2 d4g1 b6b7 c5b4 d5f7 g1e1 c2b3 e1c3 b3a4 c3c6 b7b5 c6c2 a4b4 c2d3 f7d5 d3c2 b4a5 h6h5 a5b6 c2c8
  d5b7 c8d8 b6c6 d8e8 c6b6 h7g6 b5d5 e8e6 b6c6 e6e4 c6d7 e4e3 d5d6 g6g5 b7d5 e3a7 d7e8 a7c7 d6c6 c7e5 d5e6
  h5h4 e8d7 e5b5 d7d6 g5f6 e6h3 b5d3 d6c7 f6g7 h3e6 d3e3 e6d7 e3e7 c7c8 e7f8 c8c7 f8f4 c7c8 f4f3 c8c7 f3f7
  c7c8 f7f4 c8b7 f4f3 d7e6 f3d3 e6c8 d3b3 b7c7 b3b2 c8d7 b2a3 c7b7 a3e7 b7c8 e7f8 c8c7 f8b4 d7c8 b4a4 c7b6
  a4f4 c6c7 g7f6 c7c6 f6g7 b6b7 f4b4 b7a7 b4b3 a7a6 b3a4 a6b6 a4e4 b6b7 e4b4 b7a6 b4b3 c8e6 b3a4 a6b6 a4e4
  c6d6 e4e3 b6b5 e3f3 e6c8 f3b3 b5c6 b3a4 c6b7 a4b5 b7c7 b5c5 d6c6 c5a7 c7d6 a7a3 d6c7 a3a7 c7d6 a7a5 c6c5
  a5d8 d6e5 d8d3 c5c6 h4h3 c8h3 d3h3 c6c7 g7g6 e5d4 g6f5 c7c3 h3h1 d4d3 h1d1 d3e3 d1d5 c3d3 d5e5 e3f2 e5c5
  f2f3 c5c6 f3e3 c6c2 e3d4 f5f4 d3c3 c2e2 c3a3 e2e7 a3b3 e7e4 d4c5 f4e5 b3b5 e4d4 c5c6 e5e6 b5c5 d4a4 c5b5
  a4d4 c6c7 d4d6 c7b7 e6d7 b5b6 d6d3 b7a7 d3d4 a7b7 d4e4 b7a6 e4a8 a6b5 d7c7 b6h6 a8e8 b5c4 e8e4 c4b5 e4e5
  b5c4 e5f4 c4d3 f4h6 d3d4 h6f4 d4d3 c7d6 d3e2 d6c5 e2d3 c5b4 d3c2 f4d4 c2b1 b4c3 b1a1 c3c2 a1a2 d4a7`;

function mostDoubt(moves, options, seed = 1) {
  const stored = { options, seed, moves: movesIn(moves), computers: [0] };
  return Math.max(...doubtsIn(restoreMatch(chess, stored), check));
}

test('a long game that Master lost slowly, with many equal moves to choose from, passes', () => {
  expect(mostDoubt(LONG_GAME, {}, 1215400167)).toBeLessThan(1);
});

test('a hurried Master passes, which a rook that checks on and on has tricked into stalemate', () => {
  const start = { fen: '7k/5Q2/7p/7P/8/8/5PPK/r7 b - - 0 1' };
  expect(mostDoubt('a1h1 h2g3 h1h3 g3f4 h3f3 g2f3', { start })).toBeLessThan(1);
});

test.each([
  ['a stalemate in place of a mate', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'f1f7'],
  ['a queen given away for a draw', '8/8/4k3/8/8/8/8/K2Q4 w - - 0 1', 'd1d5 e6d5'],
])('%s is disproved', (_, fen, moves) =>
  expect(mostDoubt(moves, { start: { fen } })).toBeGreaterThanOrEqual(1),
);
