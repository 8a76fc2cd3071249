import { boardOf, readFen } from '../../../engine/turns/chess/diagram.js';
import vectors from '../../../engine/turns/chess/fixtures/perft.json' with { type: 'json' };
import { perft } from '../../../engine/turns/chess/generate.js';
import type { PerftCase } from './suite.js';

export const chessCases: readonly PerftCase[] = vectors.positions.map(({ id, fen, nodes }) => ({
  name: id,
  counts: nodes,
  count: (depth) => perft(boardOf(readFen(fen)), depth),
}));
