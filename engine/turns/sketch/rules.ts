import { at, range } from '../../core/lists.js';
import { pick, shuffled, type Random } from '../../core/random.js';
import { RuleError } from '../../core/rule-error.js';
import { randomFor, type Seed } from '../../core/seed.js';
import { activeSeats, type Seat, type Status } from '../contract.js';
import { FEWEST_SEATS, finishedWith, ranksBy, withSeat } from '../seats.js';
import { KINDS } from './subjects.js';
import { POINTS_FOR_ARTIST, POINTS_FOR_GUESSER } from './types.js';
import type { Picture, SketchMove, SketchOptions, SketchState, SketchView } from './types.js';

const CHOICES = 6;

/** The kinds take turns, and no word is offered twice, so no picture's choices tell of another's subject. */
function dealPictures({ players, rounds }: SketchOptions, random: Random): Picture[] {
  const piles = shuffled(random, Object.values(KINDS)).map((subjects) => shuffled(random, subjects));
  return range(players * rounds).map((index) => {
    const choices = at(piles, index % piles.length).splice(0, CHOICES);
    const picks = range(players).map(() => null);
    return { artist: index % players, subject: pick(random, choices), choices, strokes: [], picks };
  });
}

const waitingFor = (active: readonly Seat[]): Status => ({ kind: 'playing', turn: at(active, 0), active });

export function createGame(options: SketchOptions, seed: Seed): SketchState {
  const { players, rounds, seconds } = options;
  return {
    status: waitingFor(range(players)),
    rounds,
    seconds,
    round: 0,
    phase: 0,
    points: range(players).map(() => 0),
    gone: [],
    pictures: dealPictures(options, randomFor(seed, 0)),
    showing: null,
  };
}

/** Where a seat's picture of this round lies in `pictures`. */
export const placeOf = ({ round, points }: SketchState, seat: Seat): number => round * points.length + seat;

export const isDrawn = ({ strokes }: Picture): boolean => strokes.length > 0;

/** The pictures whose subjects have been told, in that order. */
export const revealedIn = (state: SketchState): Picture[] =>
  state.pictures.slice(0, placeOf(state, state.showing ?? 0)).filter(isDrawn);

export const rightAbout = ({ subject, picks }: Pick<Picture, 'subject' | 'picks'>): Seat[] =>
  picks.flatMap((picked, seat) => (picked === subject ? [seat] : []));

const present = ({ points, gone }: SketchState): Seat[] =>
  range(points.length).filter((seat) => !gone.includes(seat));

const ended = (state: SketchState, reason: string): SketchState => ({
  ...state,
  status: finishedWith(ranksBy(state.points.map((points) => -points)), reason),
});

function scored(state: SketchState, artist: Seat): SketchState {
  const right = rightAbout(at(state.pictures, placeOf(state, artist)));
  const earned = (seat: Seat) =>
    seat === artist ? POINTS_FOR_ARTIST * right.length : right.includes(seat) ? POINTS_FOR_GUESSER : 0;
  return { ...state, points: state.points.map((points, seat) => points + earned(seat)) };
}

/** The next picture that was handed in, or else the next round, or else the end. */
function nextPhase(before: SketchState): SketchState {
  const { showing, round, rounds, phase } = before;
  const state = { ...(showing === null ? before : scored(before, showing)), phase: phase + 1 };
  const artist = range(state.points.length).find(
    (seat) => seat > (showing ?? -1) && isDrawn(at(state.pictures, placeOf(state, seat))),
  );
  if (artist !== undefined)
    return {
      ...state,
      showing: artist,
      status: waitingFor(present(state).filter((seat) => seat !== artist)),
    };
  const next = { ...state, showing: null, round: round + 1 };
  return next.round === rounds ? ended(next, 'points') : { ...next, status: waitingFor(present(state)) };
}

function doneBy(state: SketchState, seat: Seat): SketchState {
  const others = activeSeats(state).filter((other) => other !== seat);
  return others.length > 0 ? { ...state, status: waitingFor(others) } : nextPhase(state);
}

function withPicture(state: SketchState, artist: Seat, change: Partial<Picture>): SketchState {
  const place = placeOf(state, artist);
  const pictures = state.pictures.map((each, index) => (index === place ? { ...each, ...change } : each));
  return { ...state, pictures };
}

function withMove(state: SketchState, move: SketchMove, seat: Seat): SketchState {
  const { showing } = state;
  if (move.kind === 'pass') return state;
  if (move.kind === 'draw') {
    if (showing !== null) throw new RuleError('not-drawing', 'The time for drawing is over.');
    return withPicture(state, seat, { strokes: move.strokes });
  }
  if (showing === null) throw new RuleError('not-guessing', 'There is no picture to guess yet.');
  const { choices, picks } = at(state.pictures, placeOf(state, showing));
  if (!choices.includes(move.subject))
    throw new RuleError('not-a-choice', 'That is not one of the six subjects on offer.');
  return withPicture(state, showing, { picks: withSeat(picks, seat, move.subject) });
}

export const applyMove = (state: SketchState, move: SketchMove, seat: Seat): SketchState =>
  doneBy(withMove(state, move, seat), seat);

/** Drawings are too many to list. */
export function legalMoves(view: SketchView, seat: Seat): SketchMove[] {
  if (!view.shown || !activeSeats(view).includes(seat)) return [];
  return [...view.shown.choices.map((subject) => ({ kind: 'guess', subject }) as const), { kind: 'pass' }];
}

/** What the leaver has handed in or picked still counts. */
export function withoutSeat(before: SketchState, seat: Seat): SketchState {
  const state = { ...before, gone: [...before.gone, seat] };
  return present(state).length < FEWEST_SEATS ? ended(state, 'deserted') : doneBy(state, seat);
}
