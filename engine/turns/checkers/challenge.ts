import { shuffled, type Random } from '../../core/random.js';
import type { Challenge } from '../challenge.js';
import { checkers } from './index.js';
import { jumpedBy } from './squares.js';
import type { CheckersOptions, CheckersState } from './types.js';

const OPENING_PLIES = 4;

const isQuiet = (state: CheckersState): boolean =>
  checkers.legalMoves(state).every(({ path }) => jumpedBy(state, path).length === 0);

/** No ply offers a capture, so the player starts level, with nothing forced. */
function quietLine(state: CheckersState, random: Random): CheckersState | undefined {
  if (!isQuiet(state)) return undefined;
  if (state.moves.length === OPENING_PLIES) return state;
  for (const move of shuffled(random, checkers.legalMoves(state))) {
    const end = quietLine(checkers.applyMove(state, move), random);
    if (end) return end;
  }
  return undefined;
}

export const challenge: Challenge = {
  game: checkers.id,
  // Seat 1 opens an English game, and so is to move after the opening.
  computer: { seat: 0, level: 'hard' },
  drawOptions(random): CheckersOptions {
    const rules = 'english';
    const end = quietLine(checkers.createGame({ rules }, 0), random);
    if (!end) throw new Error('There is no quiet opening.');
    return { rules, start: { moves: end.moves } };
  },
};
