import { at } from '../../core/lists.js';
import { asObject, asOneOf, malformed } from '../../core/parse.js';
import { numberChoice, type GameDefinition, type Seat, type Viewer } from '../contract.js';
import { playersField } from '../seats.js';
import { applyMove, createGame, legalMoves, placeOf, revealedIn, rightAbout, withoutSeat } from './rules.js';
import { parseStrokes, randomStrokes } from './strokes.js';
import { SUBJECTS } from './subjects.js';
import { DRAWING_SECONDS, GUESSING_SECONDS, PLAYER_COUNTS, ROUND_COUNTS } from './types.js';
import type { SketchEvent, SketchMove, SketchOptions, SketchState, SketchView } from './types.js';

const DEFAULTS = { players: 3, rounds: 2, seconds: 120 };

function parseOptions(raw: unknown): SketchOptions {
  const {
    players = DEFAULTS.players,
    rounds = DEFAULTS.rounds,
    seconds = DEFAULTS.seconds,
  } = asObject(raw, 'The options');
  const limit = DRAWING_SECONDS.find((each) => each === seconds);
  if (limit === undefined) throw malformed('The seconds must be 60, 120 or null.');
  return {
    players: asOneOf(players, 'The number of players', PLAYER_COUNTS),
    rounds: asOneOf(rounds, 'The number of rounds', ROUND_COUNTS),
    seconds: limit,
  };
}

function parseMove(raw: unknown): SketchMove {
  const fields = asObject(raw, 'The move');
  const kind = asOneOf(fields.kind, 'The kind of move', ['draw', 'guess', 'pass']);
  if (kind === 'pass') return { kind };
  if (kind === 'draw') return { kind, strokes: parseStrokes(fields.strokes) };
  const subject = SUBJECTS.find((id) => id === fields.subject);
  if (subject === undefined) throw malformed('The subject must be the id of one of the game’s subjects.');
  return { kind, subject };
}

function narrate(before: SketchState, { kind }: SketchMove, after: SketchState, by: Seat): SketchEvent {
  if (after.phase === before.phase) return { by, kind };
  if (before.showing === null) return { by, kind, closes: true };
  const picture = at(after.pictures, placeOf(before, before.showing));
  const { artist, subject } = picture;
  return { by, kind, closes: true, reveal: { artist, subject, right: rightAbout(picture) } };
}

function ownTask(state: SketchState, viewer: Viewer): SketchView['own'] {
  if (viewer === null) return null;
  const { subject, strokes } = at(state.pictures, placeOf(state, viewer));
  // Every move sends a view, so a drawing is in it only while it is on the screen.
  return { subject, strokes: state.showing === null ? strokes : null };
}

function pictureShown(state: SketchState, viewer: Viewer): SketchView['shown'] {
  if (state.showing === null) return null;
  const { artist, choices, strokes, picks } = at(state.pictures, placeOf(state, state.showing));
  return { artist, choices, strokes, pick: viewer === null ? null : at(picks, viewer) };
}

// Fields are picked rather than dropped, so one added to the state stays hidden until it is named here.
function viewFor(state: SketchState, viewer: Viewer): SketchView {
  const { status, rounds, seconds, round, phase, points, gone } = state;
  const isOver = status.kind === 'finished';
  const revealed = revealedIn(state);
  return {
    ...{ status, rounds, seconds, round, phase, points, gone },
    viewer,
    own: isOver ? null : ownTask(state, viewer),
    shown: isOver ? null : pictureShown(state, viewer),
    revealed: revealed.length,
    gallery: isOver ? revealed : revealed.slice(-1),
  };
}

export const sketch = {
  id: 'sketch',
  optionFields: [
    playersField(PLAYER_COUNTS),
    { key: 'rounds', choices: ROUND_COUNTS.map(numberChoice), initial: String(DEFAULTS.rounds) },
    {
      key: 'seconds',
      choices: DRAWING_SECONDS.map((value) => ({ id: String(value ?? 'none'), value })),
      initial: String(DEFAULTS.seconds),
    },
  ],
  seatsDiffer: false,
  scoreSense: 'points',
  parseOptions,
  parseMove,
  createGame,
  legalMoves,
  randomMove: (_, random) => ({ kind: 'draw', strokes: randomStrokes(random) }),
  applyMove: (state, move, { seat }) => applyMove(state, move, seat),
  narrate,
  scoreOf: ({ points }) => points,
  viewFor,
  outdates: ({ closes }) => closes === true,
  withoutSeat,
  phaseOf: ({ phase, seconds, showing }) => ({
    number: phase,
    seconds: seconds !== null && showing !== null ? GUESSING_SECONDS : seconds,
    lateMove: { kind: 'pass' },
  }),
} satisfies GameDefinition<SketchOptions, SketchState, SketchMove, SketchEvent, SketchView>;
