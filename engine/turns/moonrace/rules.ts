import { at, range } from '../../core/lists.js';
import { roll } from '../../core/random.js';
import { RuleError } from '../../core/rule-error.js';
import { moverOf, type FeedEvent, type MoveContext, type Position, type Seat } from '../contract.js';
import { finishedWith, ranksBy } from '../seats.js';
import type { WithClock } from '../time-control.js';
import {
  afterFlight,
  distanceLeft,
  flightsOf,
  HANGAR,
  hasLanded,
  isGrounded,
  PAD,
  SIX,
  tryFlight,
  type Fleets,
  type Flight,
  type Obstacle,
} from './track.js';

export const TRIES = 3;
const MOST_EXTRA_ROLLS = 2;

export interface MoonRaceOptions extends WithClock {
  readonly players: number;
  readonly rockets: number;
}

export interface MoonRaceState extends Position {
  readonly rockets: Fleets;
  /** The last roll. Before the first, the die lies with its six up. */
  readonly die: number;
  /** The kind of move that is due. */
  readonly due: MoonRaceMove['kind'];
  /** How many rolls sixes have earned in this turn. */
  readonly extraRolls: number;
  /** How many of a grounded player's tries have failed in this turn. */
  readonly misses: number;
}

export type MoonRaceMove = { readonly kind: 'roll' } | { readonly kind: 'fly'; readonly rocket: number };

export interface RollEvent extends FeedEvent {
  readonly kind: 'roll';
  readonly die: number;
  /** What the roller does now. */
  readonly next: 'fly' | 'roll' | 'pass';
}

export interface FlyEvent extends FeedEvent, Flight {
  readonly kind: 'fly';
}

export type MoonRaceEvent = RollEvent | FlyEvent;

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  'needs-six': 'Only a six launches a rocket.',
  overshoots: 'That rocket would fly past its last landing square.',
  'own-rocket': 'A rocket cannot land on another of its own side.',
  'safe-pad': 'A rocket on its own pad is safe, and its square cannot be entered.',
};

const turnFor = (turn: Seat, rockets: Fleets, die: number): MoonRaceState => ({
  rockets,
  die,
  due: 'roll',
  extraRolls: 0,
  misses: 0,
  status: { kind: 'playing', turn },
});

export const createGame = ({ players, rockets }: MoonRaceOptions): MoonRaceState =>
  turnFor(
    0,
    range(players).map(() => range(rockets).map((rocket) => (rocket === 0 ? PAD : HANGAR))),
    SIX,
  );

/** What the roll on the table allows. */
export const openFlights = ({ rockets, die, due, status }: MoonRaceState): Flight[] =>
  status.kind === 'playing' && due === 'fly' ? flightsOf(rockets, status.turn, die) : [];

export function legalMoves(state: MoonRaceState): MoonRaceMove[] {
  if (state.status.kind !== 'playing') return [];
  if (state.due === 'roll') return [{ kind: 'roll' }];
  return openFlights(state).map(({ rocket }) => ({ kind: 'fly', rocket }));
}

/** The flight that a move stands for, or a `RuleError` that says what is in its way. */
export function flightOf(state: MoonRaceState, rocket: number): Flight {
  const seat = moverOf(state);
  if (state.due === 'roll') throw new RuleError('must-roll', 'The die has not been rolled.');
  if (rocket >= at(state.rockets, seat).length)
    throw new RuleError('no-rocket', `There is no rocket ${rocket}.`);
  const flight = tryFlight(state.rockets, { seat, rocket }, state.die);
  if (typeof flight === 'string') throw new RuleError(flight, OBSTACLES[flight]);
  return flight;
}

/** Once a roll is spent, flown or not. */
function afterRoll(state: MoonRaceState): MoonRaceState {
  const { rockets, die, extraRolls } = state;
  return die === SIX && extraRolls < MOST_EXTRA_ROLLS
    ? { ...state, due: 'roll', extraRolls: extraRolls + 1 }
    : turnFor((moverOf(state) + 1) % rockets.length, rockets, die);
}

function rolled(state: MoonRaceState): MoonRaceState {
  const seat = moverOf(state);
  const misses = state.misses + 1;
  if (flightsOf(state.rockets, seat, state.die).length > 0) return { ...state, due: 'fly' };
  return isGrounded(state.rockets, seat) && misses < TRIES ? { ...state, misses } : afterRoll(state);
}

export function applyMove(state: MoonRaceState, move: MoonRaceMove, { random }: MoveContext): MoonRaceState {
  const seat = moverOf(state);
  if (move.kind === 'roll') {
    if (state.due === 'fly') throw new RuleError('must-fly', 'The last roll has yet to be flown.');
    return rolled({ ...state, die: roll(random, 1, SIX) });
  }
  const rockets = afterFlight(state.rockets, seat, flightOf(state, move.rocket));
  if (!at(rockets, seat).every(hasLanded)) return afterRoll({ ...state, rockets });
  return { ...state, rockets, status: finishedWith(ranksBy(rockets.map(distanceLeft)), 'landed') };
}

export function narrate(before: MoonRaceState, move: MoonRaceMove, after: MoonRaceState): MoonRaceEvent {
  const by = moverOf(before);
  if (move.kind === 'fly') return { by, kind: 'fly', ...flightOf(before, move.rocket) };
  const next = after.due === 'fly' ? 'fly' : moverOf(after) === by ? 'roll' : 'pass';
  return { by, kind: 'roll', die: after.die, next };
}
