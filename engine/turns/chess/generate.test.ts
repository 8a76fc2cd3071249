import { describe, expect, test } from '@jest/globals';
import { seededRandom, pick } from '../../core/random.js';
import { MAX_PLY } from './board.js';
import { NO_MOVE } from './codes.js';
import { boardOf, diagramOf, readFen, writeFen } from './diagram.js';
import published from './fixtures/perft.json' with { type: 'json' };
import { candidatesOf, isCandidate, isCheckAfter, legalMovesOf, perft } from './generate.js';
import { playBesideChessJs } from './testing/agreement.js';

/** Deeper counts are the perft benchmark's. */
const QUICK_NODES = 200_000;

describe.each(published.positions)('$id', ({ fen, nodes }) => {
  test('has the published move counts', () => {
    const quick = nodes.filter((count) => count <= QUICK_NODES);
    expect(quick.map((_, index) => perft(boardOf(readFen(fen)), index + 1))).toEqual(quick);
  });

  test('keeps its key in step with its pieces, as moves are made and unmade', () => {
    const random = seededRandom(nodes[0]);
    const board = boardOf(readFen(fen));
    const snapshot = () => [writeFen(diagramOf(board, 1)), board.key];
    const trail = [];
    while (trail.length < MAX_PLY && legalMovesOf(board).length > 0) {
      const move = random() < 0.1 && !board.inCheck() ? NO_MOVE : pick(random, legalMovesOf(board));
      trail.push({ move, before: snapshot() });
      board.make(move);
      expect(board.key).toBe(boardOf(diagramOf(board, 1)).key);
    }
    for (const { move, before } of trail.reverse()) {
      board.unmake(move);
      expect(snapshot()).toEqual(before);
    }
  });

  test('knows its own moves from those of the positions nearby', () => {
    const board = boardOf(readFen(fen));
    const nearby = (depth, look) => [
      ...look(),
      ...(depth ? legalMovesOf(board) : []).flatMap((move) => {
        board.make(move);
        const found = nearby(depth - 1, look);
        board.unmake(move);
        return found;
      }),
    ];
    const moves = [...new Set(nearby(2, () => candidatesOf(board)))];
    const mistakes = nearby(1, () => {
      const own = candidatesOf(board);
      return moves.filter((move) => isCandidate(board, move) !== own.includes(move));
    });
    expect(mistakes).toEqual([]);
  });

  test('tells a check from the move that gave it', () => {
    const board = boardOf(readFen(fen));
    const mistakesWithin = (depth) =>
      legalMovesOf(board).flatMap((move) => {
        board.make(move);
        const here = isCheckAfter(board, move) === board.inCheck() ? [] : [writeFen(diagramOf(board, 1))];
        const below = depth > 1 ? mistakesWithin(depth - 1) : [];
        board.unmake(move);
        return [...here, ...below];
      });
    expect(mistakesWithin(3)).toEqual([]);
  });
});

test('side, castling rights and en passant each change the key', () => {
  const keys = ['w KQ d6', 'w KQ -', 'w K -', 'w Q -', 'w - -', 'b - -'].map(
    (rest) => boardOf(readFen(`4k3/8/8/3pP3/8/8/8/R3K2R ${rest} 0 1`)).key,
  );
  expect(new Set(keys).size).toBe(keys.length);
});

test.each(['', '8/8/8/8 w - - 0 1', '9/8/8/8/8/8/8/8 w - - 0 1', '4k3/8/8/8/8/8/8/4K3 w'])(
  'the FEN "%s" is refused',
  (fen) => expect(() => readFen(fen)).toThrow('six fields'),
);

test.each([1, 2, 3])('random game %i goes as it does in chess.js', (seed) => {
  expect(playBesideChessJs(seed).feed.length).toBeGreaterThan(3);
});
