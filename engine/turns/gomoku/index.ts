import { asObject, asOneOf } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import { moverOf, numberChoice, type FeedEvent, type Status } from '../contract.js';
import {
  boardWith,
  indexOn,
  OPEN,
  openCrossings,
  parseCrossing,
  type Crossing,
  type CrossingsPosition,
} from '../crossings.js';
import { fairStartsIn, withOdds, type WithOdds } from '../odds.js';
import { equalClocks, withClock, type WithClock } from '../time-control.js';
import { otherSide, type Pair, type Side, type TwoSeatGame } from '../two-seats.js';
import { longestRow, STONES, WINNING_LENGTH } from './rows.js';

const EXTRA_STONES = { 'one-stone': 1, 'two-stones': 2, 'three-stones': 3 };
const FAIR_STARTS = fairStartsIn(EXTRA_STONES);
/** From the middle, which stays free. No two share a line. */
const EXTRA_PLACES = [
  [-1, -2],
  [2, -1],
  [1, 2],
] as const;

export interface GomokuOptions extends WithOdds<keyof typeof EXTRA_STONES>, WithClock {
  readonly size: number;
}

export interface GomokuState extends CrossingsPosition {
  readonly last: Crossing | null;
  /** The two ends of the row that won. */
  readonly line: Pair<Crossing> | null;
}

export interface GomokuEvent extends FeedEvent<Side>, Crossing {
  readonly kind: 'stone';
  /** The longest unbroken row through the new stone. */
  readonly row: number;
}

const SIZES = [15, 19] as const;

function firstBoard({ size, start }: GomokuOptions): string {
  if (!start) return OPEN.repeat(size * size);
  const extra = EXTRA_PLACES.map(([dx, dy]) => ({ x: (size >> 1) + dx, y: (size >> 1) + dy }));
  return boardWith(size, STONES[start.helped], extra.slice(0, EXTRA_STONES[start.odds]));
}

export const gomoku: TwoSeatGame<GomokuOptions, GomokuState, Crossing, GomokuEvent> = {
  id: 'gomoku',
  seatsDiffer: true,
  scoreSense: 'none',
  optionFields: [{ key: 'size', choices: SIZES.map(numberChoice), initial: '15' }],

  fairStarts: FAIR_STARTS,

  parseOptions(raw) {
    const { size, clock, start } = asObject(raw, 'The options');
    const options = { size: asOneOf(size ?? SIZES[0], 'The board size', SIZES) };
    return withOdds(withClock(options, clock), start, FAIR_STARTS);
  },

  clocksOf: equalClocks,

  parseMove: (raw) => parseCrossing(raw, Math.max(...SIZES)),

  createGame: (options) => ({
    size: options.size,
    board: firstBoard(options),
    last: null,
    line: null,
    status: { kind: 'playing', turn: 0 },
  }),

  legalMoves: openCrossings,

  applyMove(state, { x, y }) {
    const mover = moverOf(state);
    const last = { x, y };
    const index = indexOn(state, last);
    if (state.board[index] !== OPEN)
      throw new RuleError('occupied', `Point ${x},${y} already holds a stone.`);
    const { size } = state;
    const board = state.board.slice(0, index) + STONES[mover] + state.board.slice(index + 1);
    const row = longestRow({ size, board }, last);
    const won = row.length >= WINNING_LENGTH;
    let status: Status<Side> = { kind: 'playing', turn: otherSide(mover) };
    if (won) status = { kind: 'finished', winner: mover, reason: 'target' };
    else if (!board.includes(OPEN)) status = { kind: 'finished', winner: null, reason: 'board-full' };
    return { size, board, last, line: won ? row.ends : null, status };
  },

  narrate: (before, { x, y }, after) => ({
    by: moverOf(before),
    kind: 'stone',
    x,
    y,
    row: longestRow(after, { x, y }).length,
  }),

  scoreOf: () => null,
  boardOf: ({ board }) => board,
};
