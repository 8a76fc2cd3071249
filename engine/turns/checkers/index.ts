import { asInteger, asList, asObject, asOneOf } from '../../core/parse.js';
import { moverOf, turnOf, type Status } from '../contract.js';
import { withOdds } from '../odds.js';
import { equalClocks, withClock } from '../time-control.js';
import { otherSide, type Side, type TwoSeatGame } from '../two-seats.js';
import { Board } from './board.js';
import { diagramOf, squaresFrom } from './cells.js';
import { countsAfter, drawDue, firstCounts, type Progress } from './draws.js';
import { parseFen, writeFen } from './fen.js';
import { FAIR_STARTS, firstBoard } from './odds.js';
import { pathsFrom, refusalError, whyRefused } from './refusals.js';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from './rule-sets.js';
import { jumpedBy, MEN_PER_SIDE, squareName } from './squares.js';
import type {
  CheckersEvent,
  CheckersMove,
  CheckersOptions,
  CheckersState,
  DrawCounts,
  Setup,
} from './types.js';

export type { CheckersEvent, CheckersMove, CheckersOptions, CheckersState };

// The TV app knows these two endings by the words of other games.
const NO_MOVE_LEFT = 'board-full';
const DRAWN_BY_RULE = 'agreed';

function judge(
  rules: RuleSetId,
  setup: Setup,
  counts: DrawCounts,
): Pick<CheckersState, 'status' | 'drawnBy'> {
  // A win outranks a draw that falls due on the same ply.
  if (new Board(RULE_SETS[rules], diagramOf(setup)).listMoves().length === 0) {
    return {
      status: { kind: 'finished', winner: otherSide(setup.toMove), reason: NO_MOVE_LEFT },
      drawnBy: null,
    };
  }
  const drawnBy = drawDue(rules, setup.board, counts);
  const status: Status<Side> = drawnBy
    ? { kind: 'finished', winner: null, reason: drawnBy === 'repetition' ? 'repetition' : DRAWN_BY_RULE }
    : { kind: 'playing', turn: setup.toMove };
  return { status, drawnBy };
}

/** A game that begins in the given position. */
export function startFrom(rules: RuleSetId, setup: Setup): CheckersState {
  const counts = firstCounts(rules, setup);
  return { rules, ...setup, moves: [], crowned: false, counts, ...judge(rules, setup, counts) };
}

function progressOf(board: Board, move: number): Progress {
  if (board.taken(move) > 0 || board.crowns(move)) return 'forces';
  return board.isReversible(move) ? 'none' : 'man';
}

/** Too few to end a game. */
const MOST_OPENING_PLIES = 8;

function parseStart(raw: unknown, rules: RuleSetId): CheckersOptions['start'] {
  const start = asObject(raw, 'The start');
  if (start.fen !== undefined) return { fen: writeFen(parseFen(start.fen, rules)) };
  const moves = asList(start.moves, 'The opening', 1, MOST_OPENING_PLIES);
  return { moves: moves.map((move) => checkers.parseMove(move)) };
}

const firstSetup = (options: CheckersOptions): Setup =>
  options.start?.fen === undefined
    ? { board: firstBoard(options), toMove: RULE_SETS[options.rules].opener }
    : parseFen(options.start.fen);

export const checkers: TwoSeatGame<CheckersOptions, CheckersState, CheckersMove, CheckersEvent> = {
  id: 'checkers',
  seatsDiffer: true,
  scoreSense: 'none',
  optionFields: [
    { key: 'rules', choices: RULE_SET_IDS.map((id) => ({ id, value: id })), initial: 'russian' },
  ],

  fairStarts: FAIR_STARTS,

  parseOptions(raw) {
    const { rules, clock, start } = asObject(raw, 'The options');
    const options = withClock({ rules: asOneOf(rules ?? 'russian', 'The rules', RULE_SET_IDS) }, clock);
    if (start === undefined || start === null) return options;
    return 'odds' in asObject(start, 'The start')
      ? withOdds(options, start, FAIR_STARTS)
      : { ...options, start: parseStart(start, options.rules) };
  },

  clocksOf: equalClocks,

  parseMove: (raw) => ({
    path: asList(asObject(raw, 'A move').path, 'The path', 2, MEN_PER_SIDE + 1).map((square) =>
      asInteger(square, 'A square', 0, 63),
    ),
  }),

  createGame: (options) =>
    (options.start?.moves ?? []).reduce(
      (state, move) => checkers.applyMove(state, move),
      startFrom(options.rules, firstSetup(options)),
    ),

  legalMoves: (state) =>
    turnOf(state) === null ? [] : pathsFrom(RULE_SETS[state.rules], state).map((path) => ({ path })),

  applyMove(state, { path }) {
    const mover = moverOf(state);
    const { rules } = state;
    const board = new Board(RULE_SETS[rules], diagramOf(state));
    const move = board.listMoves().find((listed) => board.pathOf(listed).join() === path.join());
    if (move === undefined) throw refusalError(whyRefused(state, path));
    board.make(move);
    const setup = { board: squaresFrom(board.cells), toMove: otherSide(mover) };
    const counts = countsAfter(rules, state.counts, setup, progressOf(board, move));
    const moves = [...state.moves, { path }];
    return { rules, ...setup, moves, crowned: board.crowns(move), counts, ...judge(rules, setup, counts) };
  },

  narrate(before, { path }) {
    const captured = jumpedBy(before, path).length;
    return {
      by: before.toMove,
      kind: 'move',
      notation: path.map(squareName).join(captured ? ':' : '–'),
      captured,
    };
  },

  scoreOf: () => null,
  boardOf: ({ board }) => board,
  pliesBefore: (options) =>
    options.start?.moves?.length ?? Number(firstSetup(options).toMove !== RULE_SETS[options.rules].opener),
};
