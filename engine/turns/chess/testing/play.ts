import { pick, seededRandom } from '../../../core/random.js';
import type { Board } from '../board.js';
import { boardOf } from '../diagram.js';
import { chess } from '../index.js';
import { OPENING_FEN, stateFromFen } from '../state.js';
import type { ChessEvent, ChessMove, ChessState } from '../types.js';

/** Moves written as `e2e4 e7e5`, with a fifth letter for a promotion. */
export const movesIn = (text: string): ChessMove[] =>
  (text.match(/\S+/g) ?? []).map((word) =>
    chess.parseMove({ from: word.slice(0, 2), to: word.slice(2, 4), promotion: word[4] }),
  );

export function play(text: string, fen = OPENING_FEN): { state: ChessState; feed: ChessEvent[] } {
  let state = stateFromFen(fen);
  const feed = movesIn(text).map((move) => {
    const before = state;
    state = chess.applyMove(before, move);
    return chess.narrate(before, move, state);
  });
  return { state, feed };
}

/** The positions of random games, one game after another. */
export function randomBoards(seed: number, count: number): Board[] {
  const random = seededRandom(seed);
  let state = stateFromFen(OPENING_FEN);
  return Array.from({ length: count }, () => {
    const next = chess.applyMove(state, pick(random, chess.legalMoves(state)));
    state = next.status.kind === 'playing' ? next : stateFromFen(OPENING_FEN);
    return boardOf(state);
  });
}

export const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
