import { at } from '../../core/lists.js';
import { asInteger, asList, asObject, asOneOf, malformed } from '../../core/parse.js';
import { moverOf, numberChoice, type GameDefinition, type Viewer } from '../contract.js';
import { fairStartsIn, withOdds } from '../odds.js';
import { playersField, seatCount } from '../seats.js';
import { ENDS } from './line.js';
import { applyMove, createGame, legalMoves } from './rules.js';
import { teamAt } from './scoring.js';
import { HIGHEST_NUMBER, lowFirst } from './tiles.js';
import {
  HEAD_STARTS,
  PLAYER_COUNTS,
  TARGETS,
  type DominoesEvent,
  type DominoesMove,
  type DominoesOptions,
  type DominoesState,
  type DominoesView,
} from './types.js';

const [DEFAULT_TARGET] = TARGETS;
const FAIR_STARTS = fairStartsIn(HEAD_STARTS);

function parseOptions(raw: unknown): DominoesOptions {
  const { target = DEFAULT_TARGET, players, start } = asObject(raw, 'The options');
  const options = withOdds({ target: asOneOf(target, 'The target', TARGETS) }, start, FAIR_STARTS);
  const count = asOneOf(players ?? 2, 'The number of players', PLAYER_COUNTS);
  if (count === 2) return options;
  if (options.start) throw malformed('A fair start is for two players.');
  return { ...options, players: count };
}

function parseMove(raw: unknown): DominoesMove {
  const fields = asObject(raw, 'The move');
  const kind = asOneOf(fields.kind, 'The kind of move', ['play', 'draw', 'pass']);
  if (kind !== 'play') return { kind };
  const [first, second] = asList(fields.tile, 'The tile', 2, 2);
  const half = (value: unknown) => asInteger(value, 'Each half of the tile', 0, HIGHEST_NUMBER);
  return { kind, tile: lowFirst([half(first), half(second)]), end: asOneOf(fields.end, 'The end', ENDS) };
}

function narrate(before: DominoesState, move: DominoesMove, after: DominoesState): DominoesEvent {
  const by = moverOf(before);
  if (move.kind !== 'play') return { by, kind: move.kind };
  const laid = { by, kind: move.kind, tile: move.tile, end: before.line.tiles.length > 0 ? move.end : null };
  const finished = after.history[before.history.length];
  if (!finished) return laid;
  const { hand, winner, fish, pips, points, totals } = finished;
  return { ...laid, hand: { hand, winner, fish, pips, points, totals } };
}

// Fields are picked rather than dropped, so one added to the state stays hidden until it is named here.
function viewFor(state: DominoesState, viewer: Viewer): DominoesView {
  const { status, target, hand, line, lacks, drawn, course, totals, history, lastLine } = state;
  return {
    ...{ status, target, hand, line, lacks, drawn, course, totals, history, lastLine },
    viewer,
    tiles: viewer === null ? [] : at(state.held, viewer),
    heldCounts: state.held.map((tiles) => tiles.length),
    boneyardCount: state.boneyard.length,
  };
}

export const dominoes = {
  id: 'dominoes',
  optionFields: [
    playersField(PLAYER_COUNTS),
    { key: 'target', choices: TARGETS.map(numberChoice), initial: String(DEFAULT_TARGET) },
  ],
  fairStarts: FAIR_STARTS,
  seatsDiffer: false,
  scoreSense: 'penalty',
  parseOptions,
  parseMove,
  createGame,
  legalMoves,
  applyMove,
  narrate,
  scoreOf: ({ totals }) => totals,
  viewFor,
  endsRound: (event) => 'hand' in event,
  teamOf: (options, seat) => teamAt(seatCount(options), seat),
} satisfies GameDefinition<DominoesOptions, DominoesState, DominoesMove, DominoesEvent, DominoesView>;
