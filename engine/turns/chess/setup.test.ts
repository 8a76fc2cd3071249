import { expect, test } from '@jest/globals';
import { chess } from './index.js';
import { writePgn } from './pgn.js';

const begunAt = (fen) => chess.parseOptions({ start: { fen } });

test.each([
  ['4k3/8/8/8/8/8/8/R3K3', '4k3/8/8/8/8/8/8/R3K3 w - - 0 1'],
  [' 4k3/8/8/8/8/8/8/R3K3  b KQkq e3 0 0', '4k3/8/8/8/8/8/8/R3K3 b Q - 0 1'],
  ['4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9', '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9'],
  ['4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9', '4k3/8/8/3p4/8/8/8/4K3 w - - 0 9'],
])('the position %j is completed, and keeps the rights that can hold', (given, fen) => {
  expect(begunAt(given)).toEqual({ start: { fen } });
});

test.each([
  ['4k3/8/8/8/8/8/8/8 w', 'one king'],
  ['P3k3/8/8/8/8/8/8/4K3 w', 'last rank'],
  ['4k3/8/8/8/8/8/8/4RK2 w', 'in check'],
  ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w', 'more pieces'],
  ['4k3/8', 'eight ranks'],
  [5, 'FEN record'],
])('the position %j is refused', (fen, why) => expect(() => begunAt(fen)).toThrow(why));

test('a game from a position is written with its own numbers, and its extra tags in ASCII order', () => {
  const options = begunAt('4k3/8/8/8/8/8/8/R3K3 b - - 0 40');
  const moves = [
    { from: 'e8', to: 'e7' },
    { from: 'a1', to: 'a7' },
  ];
  expect(writePgn({ options, moves, names: ['a', 'b'], result: null, date: '2026-03-08' })).toMatch(
    /\[Result .+\n\[FEN .+\n\[SetUp .+\n\[Termination .+\n\[TimeControl .+\n\n40\.\.\. Ke7 41\. Ra7\+ \*\n\n$/,
  );
});
