import { asObject, asOneOf, malformed } from '../../core/parse.js';
import { turnOf, type ClockControl } from '../contract.js';
import { withOdds } from '../odds.js';
import { otherSide, type TwoSeatGame } from '../two-seats.js';
import { boardOf, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { canMate } from './material.js';
import { clocksAtOdds, FAIR_STARTS, startingFen } from './odds.js';
import { eventOf, stateAfter, stateFromFen } from './state.js';
import { PROMOTIONS, type ChessEvent, type ChessMove, type ChessOptions, type ChessState } from './types.js';

export type { ChessEvent, ChessMove, ChessOptions, ChessState };

const CLOCKS = [
  { minutes: 1, increment: 0 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 0 },
  { minutes: 10, increment: 0 },
];

const clockName = ({ minutes, increment }: ClockControl): string => `${minutes}+${increment}`;

function asSquare(value: unknown, what: string): string {
  if (typeof value === 'string' && /^[a-h][1-8]$/.test(value)) return value;
  throw malformed(`${what} must be a square from a1 to h8.`);
}

export const chess: TwoSeatGame<ChessOptions, ChessState, ChessMove, ChessEvent> = {
  id: 'chess',
  seatsDiffer: true,
  scoreSense: 'none',
  optionFields: [
    {
      key: 'clock',
      choices: [{ id: 'none' }, ...CLOCKS.map((clock) => ({ id: clockName(clock), value: clock }))],
      initial: 'none',
    },
  ],

  fairStarts: FAIR_STARTS,

  parseOptions(raw) {
    const { clock: wanted = null, start } = asObject(raw, 'The options');
    if (wanted === null) return withOdds({}, start, FAIR_STARTS);
    const { minutes, increment } = asObject(wanted, 'The clock');
    const clock = CLOCKS.find((offered) => offered.minutes === minutes && offered.increment === increment);
    if (clock) return withOdds({ clock }, start, FAIR_STARTS);
    throw malformed(`The clock's minutes and increment must be one of ${CLOCKS.map(clockName).join(', ')}.`);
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
  clocksOf: ({ clock, start }) => (clock ? clocksAtOdds(clock, start) : null),

  timeoutWinner(state, { seat, formerRule }) {
    const [board, other] = [boardOf(state), otherSide(seat)];
    // The former rule gave the win to anything but a bare king.
    return (formerRule ? board.menOf(other) > 1 : canMate(board, other)) ? other : null;
  },
};
