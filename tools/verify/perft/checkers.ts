import { Board } from '../../../engine/turns/checkers/board.js';
import { diagramOf } from '../../../engine/turns/checkers/cells.js';
import { parseFen } from '../../../engine/turns/checkers/fen.js';
import vectors from '../../../engine/turns/checkers/fixtures/perft.json' with { type: 'json' };
import { perft } from '../../../engine/turns/checkers/perft.js';
import { RULE_SET_IDS, RULE_SETS } from '../../../engine/turns/checkers/rule-sets.js';
import type { PerftCase } from './suite.js';

export const checkersCases: readonly PerftCase[] = RULE_SET_IDS.map((rules) => {
  const { fen, nodes } = vectors.start[rules];
  const board = new Board(RULE_SETS[rules], diagramOf(parseFen(fen)));
  return { name: `${rules} opening`, counts: nodes, count: (depth) => perft(board, depth) };
});
