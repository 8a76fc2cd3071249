import { asObject, asOneOf, malformed } from '../../core/parse.js';
import { turnOf } from '../contract.js';
import { withOdds } from '../odds.js';
import { withClock } from '../time-control.js';
import { otherSide, type TwoSeatGame } from '../two-seats.js';
import { boardOf, readFen, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { canMate } from './material.js';
import { clocksAtOdds, FAIR_STARTS, startingFen } from './odds.js';
import { parseSetup } from './setup.js';
import { eventOf, stateAfter, stateFromFen } from './state.js';
import { PROMOTIONS, type ChessEvent, type ChessMove, type ChessOptions, type ChessState } from './types.js';

export type { ChessEvent, ChessMove, ChessOptions, ChessState };

function asSquare(value: unknown, what: string): string {
  if (typeof value === 'string' && /^[a-h][1-8]$/.test(value)) return value;
  throw malformed(`${what} must be a square from a1 to h8.`);
}

export const chess: TwoSeatGame<ChessOptions, ChessState, ChessMove, ChessEvent> = {
  id: 'chess',
  seatsDiffer: true,
  scoreSense: 'none',
  optionFields: [],

  fairStarts: FAIR_STARTS,

  parseOptions(raw) {
    const { clock, start } = asObject(raw, 'The options');
    const options = withClock({}, clock);
    const { fen } = asObject(start ?? {}, 'The start');
    return fen === undefined
      ? withOdds(options, start, FAIR_STARTS)
      : { ...options, start: { fen: parseSetup(fen) } };
  },

  parseMove(raw) {
    const { from, to, promotion = null } = asObject(raw, 'A move');
    const move = { from: asSquare(from, 'The origin "from"'), to: asSquare(to, 'The destination "to"') };
    return promotion === null
      ? move
      : { ...move, promotion: asOneOf(promotion, 'The promotion', PROMOTIONS) };
  },

  createGame: ({ start }) => stateFromFen(startingFen(start)),
  legalMoves: (state) => (turnOf(state) === null ? [] : legalMovesOf(boardOf(state)).map(spellMove)),
  applyMove: stateAfter,
  narrate: eventOf,
  scoreOf: () => null,
  boardOf: ({ board }) => board,
  clocksOf: ({ clock, start }) => (clock ? clocksAtOdds(clock, start) : null),

  pliesBefore({ start }) {
    const { moveNumber, toMove } = readFen(startingFen(start));
    return 2 * (moveNumber - 1) + toMove;
  },

  timeoutWinner(state, { seat, formerRule }) {
    const [board, other] = [boardOf(state), otherSide(seat)];
    // The former rule gave the win to anything but a bare king.
    return (formerRule ? board.menOf(other) > 1 : canMate(board, other)) ? other : null;
  },
};
