import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { pick, seededRandom } from '../../../core/random.js';
import { diagramOf } from '../cells.js';
import { nearestDraw } from '../draws.js';
import { checkers } from '../index.js';
import { RULE_SET_IDS } from '../rule-sets.js';
import { jumpedBy } from '../squares.js';
import { positionAt } from '../testing/positions.js';
import { Line } from './line.js';
import { Moves } from './moves.js';
import { pathFor } from './think.js';

const ENDINGS = [
  'W:WKc1,Ke1,Kg1:BKh8',
  'W:WKc1,a3,h2:BKh8',
  'B:WKa1,Ke1,Kg1:BKb8',
  'W:WKc1,Ke1,Kg1,h2:BKb8',
  'W:WKc1,h2:BKb8,a7',
  'W:WKc1,h2,a3,e1:BKb8,a7,h6',
  'W:WKa1,Kc1,e3:Bb2,b4,b6,d2,d4,d6,f2,f4,Kf6',
  'W:Wa5,c5,e5:Bb6,d6,Kf6,c7,e7,g7',
];
const frameOf = ({ frames, here }) => [...frames.subarray(here, here + 9)];

/** Follows a random game on the bitboards, and compares every position with the rules'. */
function follow(start, random) {
  const line = new Line(start);
  const moves = new Moves(line.rules);
  let state = start;
  for (let ply = 0; ply < 100 && state.status.kind === 'playing'; ply++) {
    const before = state;
    const outcomeOf = (move) => diagramOf(checkers.applyMove(before, move));
    moves.top = 0;
    moves.pushLegal(...frameOf(line));
    const paths = range(moves.top).map((index) => pathFor(before, moves, index));
    expect(new Set(paths.map(outcomeOf))).toEqual(new Set(checkers.legalMoves(before).map(outcomeOf)));
    const index = pick(random, range(moves.top));
    expect(moves.taken[index] !== 0).toBe(jumpedBy(before, paths[index].path).length > 0);
    line.make(moves.moves[index], moves.taken[index]);
    state = checkers.applyMove(before, paths[index]);
    const { rules, board, counts } = state;
    expect([frameOf(line), line.pliesToDraw(), line.repeats()]).toEqual([
      frameOf(new Line(state)),
      nearestDraw(rules, board, counts).pliesLeft,
      counts.seen.slice(0, -1).includes(diagramOf(state)),
    ]);
  }
}

test.each(RULE_SET_IDS)('bitboards agree with the %s rules on moves, positions and draw counts', (rules) => {
  const random = seededRandom(5);
  const starts = [checkers.createGame({ rules }, 0), ...ENDINGS.map((fen) => positionAt(rules, fen))];
  for (const start of starts) range(2).forEach(() => follow(start, random));
});
