import type { Opening } from '../openings.js';
import { OPENING_LINES } from './opening-lines.js';
import { OPENING_FEN, stateAfter, stateFromFen } from './state.js';
import type { ChessState, Diagram } from './types.js';
import { meaningsOf } from './written-moves.js';

/** Without the square for en passant, which depends on the order of the moves. */
const keyOf = ({ board, toMove, castling }: Diagram): string => `${board} ${toMove} ${castling}`;

function namePositions(): Map<string, Opening> {
  // Most lines begin alike, and each beginning is played once.
  const reached = new Map([['', stateFromFen(OPENING_FEN)]]);
  function positionAfter(line: string): ChessState {
    const known = reached.get(line);
    if (known) return known;
    const cut = line.lastIndexOf(' ');
    const before = positionAfter(line.slice(0, Math.max(0, cut)));
    const [move, another] = meaningsOf(line.slice(cut + 1), before, false) ?? [];
    if (!move || another) throw new Error(`The opening ${line} does not end in one legal move.`);
    const state = stateAfter(before, move);
    reached.set(line, state);
    return state;
  }
  return new Map(
    OPENING_LINES.flatMap(([id, ...lines]) => {
      const [family = id, variation] = id.split('.');
      return lines.map((line) => [keyOf(positionAfter(line)), { family, variation }] as const);
    }),
  );
}

const named = namePositions();

export const openingAt = (state: ChessState): Opening | undefined => named.get(keyOf(state));
