import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { pick, seededRandom } from '../../core/random.js';
import { Board, MOVE_SIZE } from './board.js';
import { diagramOf, squaresFrom, WHITE } from './cells.js';
import { parseFen } from './fen.js';
import { checkers } from './index.js';
import { perft } from './perft.js';
import { RULE_SET_IDS, RULE_SETS } from './rule-sets.js';
import { positionAt, spell } from './testing/positions.js';

const vectors = JSON.parse(readFileSync(new URL('fixtures/perft.json', import.meta.url), 'utf8'));
const QUICK_DEPTH = 7;

describe.each(RULE_SET_IDS)('%s', (rules) => {
  const boardAt = (fen) => new Board(RULE_SETS[rules], diagramOf(parseFen(fen)));
  const countsFrom = (fen, depths) => depths.map((_, index) => perft(boardAt(fen), index + 1));

  test('the opening position has the published counts', () => {
    const { fen, nodes } = vectors.start[rules];
    expect(checkers.createGame({ rules }, 0)).toMatchObject(parseFen(fen));
    expect(countsFrom(fen, nodes.slice(0, QUICK_DEPTH))).toEqual(nodes.slice(0, QUICK_DEPTH));
  });

  test.each(vectors.positions)('$id', ({ fen, legal, perft: counts }) => {
    expect(checkers.legalMoves(positionAt(rules, fen)).map(spell).sort()).toEqual([...legal[rules]].sort());
    expect(countsFrom(fen, counts[rules])).toEqual(counts[rules]);
  });

  test('through random games, hashes and canStep agree with the board, and unmake undoes make', () => {
    const random = seededRandom(3);
    const facts = ({ cells, side, hash, lock }) => [cells.join(), side, hash, lock].join();
    for (let game = 0; game < 12; game++) {
      const board = boardAt(vectors.start[rules].fen);
      for (
        let ply = 0, moves = board.listMoves();
        ply < 120 && moves.length;
        ply++, moves = board.listMoves()
      ) {
        const [before, move] = [facts(board), pick(random, moves)];
        board.make(move);
        board.unmake(move);
        expect(facts(board)).toBe(before);
        board.make(move);
        const diagram = diagramOf({ board: squaresFrom(board.cells), toMove: board.side === WHITE ? 0 : 1 });
        const fresh = new Board(board.rules, diagram);
        expect(facts(board)).toBe(facts(fresh));
        fresh.generateSteps();
        expect(board.canStep()).toBe(fresh.top >= MOVE_SIZE);
      }
    }
  });
});

test.each(['', 'W:Wa2:Bb8', 'W:Wa1:Ba1', 'W:WQa1:Bb8'])('"%s" is not a position', (fen) => {
  expect(() => parseFen(fen)).toThrow(/position must look like|not a free dark square/);
});
