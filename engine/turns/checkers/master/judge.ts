import { at, range } from '../../../core/lists.js';
import { deepen } from '../../deepening/deepen.js';
import { deepeningJudge, LONGEST_LINE } from '../../deepening/judge.js';
import { Transpositions } from '../../deepening/transpositions.js';
import { chancesFrom, knownCode } from '../../judge.js';
import { otherSide } from '../../two-seats.js';
import { squaresFrom } from '../cells.js';
import type { CheckersMove, CheckersState } from '../types.js';
import { Search } from './search.js';
import { boardOf, pathsFor, type Layout } from './think.js';
import { WEIGHTS } from './weights.js';

const POLLS_AN_EFFORT = 4;
const DEEPEST = 60;
/** Fitted by `npm run tune -- chances`. */
const CLEAR_LEAD = 175;

function lineFrom(start: Layout, search: Search, first: number): CheckersMove[] {
  const { line, moves } = search;
  const { top } = moves;
  const played: CheckersMove[] = [];
  for (let state = start, index = first; index >= 0 && played.length < LONGEST_LINE;) {
    const board = boardOf(state);
    const { path, listed } = at([...pathsFor(state, board, moves, index)], 0);
    played.push({ path });
    board.make(listed);
    state = { rules: state.rules, board: squaresFrom(board.cells), toMove: otherSide(state.toMove) };
    line.make(at(moves.moves, index), at(moves.taken, index));
    index = search.pushExpected(played.length);
  }
  played.forEach(() => line.unmake());
  moves.top = top;
  return played;
}

export const judge = deepeningJudge<CheckersState, CheckersMove>(POLLS_AN_EFFORT, (state, means) => {
  const search = new Search(state, {
    weights: WEIGHTS[state.rules],
    table: new Transpositions(means.tableBits),
    ambition: 0,
    shouldStop: means.shouldStop,
  });
  const legal = range(search.moves.top);
  const follows = (index: number, move: CheckersMove) =>
    [...pathsFor(state, boardOf(state), search.moves, index)].some(
      ({ path }) => path.join() === move.path.join(),
    );
  return {
    legal,
    codeOf: (move) =>
      knownCode(
        legal.find((index) => follows(index, move)),
        move,
      ),
    deepen(choices, goesOn) {
      search.stopped = false;
      deepen(search, choices, DEEPEST, goesOn);
    },
    lineFrom: (index) => lineFrom(state, search, index),
    chancesOf: (score) => chancesFrom(score, CLEAR_LEAD),
  };
});
