import { asInteger, asObject, asOneOf } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import { moverOf, numberChoice, type Status } from '../contract.js';
import { boardWith, indexOn, OPEN, openCrossings, parseCrossing } from '../crossings.js';
import { fairStartsIn, withOdds } from '../odds.js';
import { equalClocks, withClock } from '../time-control.js';
import { bySide, otherSide, type Pair, type Side, type TwoSeatGame } from '../two-seats.js';
import { CAPTURED, LIVE, placeDot } from './board.js';
import type { DotsEvent, DotsMove, DotsOptions, DotsState } from './types.js';

export type { DotsEvent, DotsMove, DotsOptions, DotsState };

const SIZES = [10, 15, 20, 25, 30];
const OFFERED_TARGETS = [5, 10, 20];
const EXTRA_DOTS = { 'two-dots': 2, 'four-dots': 4, 'eight-dots': 8 };
const FAIR_STARTS = fairStartsIn(EXTRA_DOTS);

/** Extra dots stand on a square around the middle: its corners first, then the middles of its sides. */
function firstBoard({ size, start }: DotsOptions): string {
  if (!start) return OPEN.repeat(size * size);
  const middle = size >> 1;
  const reach = size === 10 ? 2 : 3;
  const places = [
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ] as const;
  const extra = places.map(([dx, dy]) => ({ x: middle + dx * reach, y: middle + dy * reach }));
  return boardWith(size, LIVE[start.helped], extra.slice(0, EXTRA_DOTS[start.odds]));
}

const leaderOf = ([blue, red]: Pair<number>): Side | null => (blue === red ? null : blue > red ? 0 : 1);

function statusAfter(mover: Side, target: number | null, board: string, score: Pair<number>): Status<Side> {
  const winner = [mover, otherSide(mover)].find((seat) => target !== null && score[seat] >= target);
  if (winner !== undefined) return { kind: 'finished', winner, reason: 'target' };
  if (!board.includes(OPEN)) return { kind: 'finished', winner: leaderOf(score), reason: 'board-full' };
  return { kind: 'playing', turn: otherSide(mover) };
}

function checkPlayable(state: DotsState, { x, y }: DotsMove): void {
  const letter = state.board.charAt(indexOn(state, { x, y }));
  if (letter === OPEN) return;
  throw LIVE.includes(letter) || CAPTURED.includes(letter)
    ? new RuleError('occupied', `Point ${x},${y} already holds a dot.`)
    : new RuleError('territory', `Point ${x},${y} lies in captured territory.`);
}

function boardAfter({ size, board }: DotsState, point: number, mover: Side): string {
  const points = board.split('');
  const changed = placeDot({ size, points }, point, mover);
  // Most moves change one letter, and joining them all costs more than the rules do.
  return changed.length > 1
    ? points.join('')
    : board.slice(0, point) + points[point] + board.slice(point + 1);
}

export const dots: TwoSeatGame<DotsOptions, DotsState, DotsMove, DotsEvent> = {
  id: 'dots',
  seatsDiffer: true,
  scoreSense: 'points',
  optionFields: [
    { key: 'size', choices: SIZES.map(numberChoice), initial: '15' },
    {
      key: 'targetCaptures',
      choices: [{ id: 'none', value: null }, ...OFFERED_TARGETS.map(numberChoice)],
      initial: '10',
    },
  ],

  fairStarts: FAIR_STARTS,

  parseOptions(raw) {
    const options = asObject(raw, 'The options');
    const size = asOneOf(options.size, 'The board size', SIZES);
    const target = options.targetCaptures ?? null;
    const targetCaptures = target === null ? null : asInteger(target, 'The capture target', 1, size * size);
    return withOdds(withClock({ size, targetCaptures }, options.clock), options.start, FAIR_STARTS);
  },

  clocksOf: equalClocks,

  parseMove: (raw) => parseCrossing(raw, Math.max(...SIZES)),

  createGame: (options) => ({
    size: options.size,
    target: options.targetCaptures,
    board: firstBoard(options),
    score: [0, 0],
    last: null,
    status: { kind: 'playing', turn: 0 },
  }),

  legalMoves: openCrossings,

  applyMove(state, { x, y }) {
    const mover = moverOf(state);
    checkPlayable(state, { x, y });
    const { size, target } = state;
    const board = boardAfter(state, y * size + x, mover);
    const score = bySide((seat) => board.split(CAPTURED[otherSide(seat)]).length - 1);
    return { size, target, board, score, last: { x, y }, status: statusAfter(mover, target, board, score) };
  },

  narrate(before, { x, y }, after) {
    const by = moverOf(before);
    const lost = after.board[y * after.size + x] === CAPTURED[by];
    return { by, kind: 'dot', x, y, captured: Math.max(0, after.score[by] - before.score[by]), lost };
  },

  scoreOf: ({ score }) => score,
  boardOf: ({ board }) => board,
  agreedWinner: ({ score }) => leaderOf(score),
};
