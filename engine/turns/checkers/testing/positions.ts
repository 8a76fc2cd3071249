import { parseFen } from '../fen.js';
import { checkers, startFrom } from '../index.js';
import type { RuleSetId } from '../rule-sets.js';
import { squareName, squareNamed } from '../squares.js';
import type { CheckersMove, CheckersState } from '../types.js';

export const positionAt = (rules: RuleSetId, fen: string): CheckersState => startFrom(rules, parseFen(fen));

/** From `c3 e5 g7`. */
export const moveOf = (squares: string): CheckersMove => ({ path: squares.split(' ').map(squareNamed) });

export const spell = ({ path }: CheckersMove): string => path.map(squareName).join(' ');

export const playAll = (state: CheckersState, ...moves: string[]): CheckersState =>
  moves.reduce((before, move) => checkers.applyMove(before, moveOf(move)), state);
