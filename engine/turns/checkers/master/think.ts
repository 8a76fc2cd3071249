import { at, range } from '../../../core/lists.js';
import { roll, shuffled, type Random } from '../../../core/random.js';
import { deepen } from '../../deepening/deepen.js';
import { Board } from '../board.js';
import { diagramOf } from '../cells.js';
import { RULE_SETS } from '../rule-sets.js';
import { DARK_SQUARES, jumpedBy } from '../squares.js';
import type { CheckersMove, CheckersState } from '../types.js';
import { CROWNING, fromOf, toOf, type Moves } from './moves.js';
import type { Search } from './search.js';

export interface Manner {
  readonly deepest: number;
  /** The most that chance adds to a move's score. */
  readonly whim: number;
  readonly random: Random;
}

export interface Thought {
  readonly move: CheckersMove;
  /** For the mover; 0 if there was no choice. */
  readonly score: number;
  readonly depth: number;
}

/** All that the legal paths depend on. */
export type Layout = Pick<CheckersState, 'rules' | 'board' | 'toMove'>;

/** The legal paths that do what the move at `index` does, each with its code on `board`. */
export function* pathsFor(state: Layout, board: Board, { moves, taken }: Moves, index: number) {
  const move = at(moves, index);
  const bitOf = (square: number) => DARK_SQUARES.indexOf(state.toMove === 0 ? square : 63 - square);
  for (const listed of board.listMoves()) {
    const path = board.pathOf(listed);
    if (bitOf(at(path, 0)) !== fromOf(move) || bitOf(at(path, path.length - 1)) !== toOf(move)) continue;
    const victims = jumpedBy(state, path).reduce((set, square) => set | (1 << bitOf(square)), 0);
    if (victims === taken[index] && board.crowns(listed) === Boolean(move & CROWNING)) yield { path, listed };
  }
}

export const boardOf = (state: Layout): Board => new Board(RULE_SETS[state.rules], diagramOf(state));

export function pathFor(state: Layout, moves: Moves, index: number): CheckersMove {
  const [found] = pathsFor(state, boardOf(state), moves, index);
  if (!found) throw new Error('The search chose a move that the rules do not know.');
  return { path: found.path };
}

export function think(state: CheckersState, search: Search, { deepest, whim, random }: Manner): Thought {
  const choices = shuffled(random, range(search.moves.top)).map((move) => ({
    move,
    whim: roll(random, 0, whim),
  }));
  const verdict = deepen(search, choices, choices.length > 1 ? deepest : 0);
  return { ...verdict, move: pathFor(state, search.moves, verdict.move) };
}
