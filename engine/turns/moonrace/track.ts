import { at, range, sum } from '../../core/lists.js';
import type { Seat } from '../contract.js';
import { withSeat } from '../seats.js';

// A rocket's step counts from its own pad: 0 to 39 round the ring, then 40 to 43 on its landing squares.

export const HANGAR = -1;
export const PAD = 0;
export const RING = 40;
export const LANDING_SQUARES = 4;
export const QUARTERS = 4;
export const SIX = 6;
export const FACES = range(SIX).map((index) => index + 1);

/** Each rocket's step, by seat. */
export type Fleets = readonly (readonly number[])[];

export interface RocketId {
  readonly seat: Seat;
  readonly rocket: number;
}

export interface Flight {
  readonly rocket: number;
  readonly from: number;
  readonly to: number;
  /** The rocket that it sends back to its hangar. */
  readonly bumped: RocketId | null;
}

export type Obstacle = 'needs-six' | 'overshoots' | 'own-rocket' | 'safe-pad';

/** How the board names a rocket of its own player, and one of a rival. */
export const rocketId = (rocket: number): string => `rocket:${rocket}`;
export const rivalId = (seat: Seat, rocket: number): string => `rival:${seat}:${rocket}`;

export const hasLanded = (step: number): boolean => step >= RING;
export const isOnRing = (step: number): boolean => step >= PAD && step < RING;

/** The quarter of the ring that begins with a seat's pad. Two players sit opposite. */
export const quarterOf = (players: number, seat: Seat): number => (players === 2 ? 2 * seat : seat);

/** The square of the ring at a seat's step, counted from seat 0's pad. */
export const squareOf = (players: number, seat: Seat, step: number): number =>
  ((quarterOf(players, seat) * RING) / QUARTERS + step) % RING;

/** Another seat's rocket on the square that `seat` reaches at `step`. */
function rivalAt(fleets: Fleets, seat: Seat, step: number): RocketId | null {
  if (!isOnRing(step)) return null;
  const square = squareOf(fleets.length, seat, step);
  for (const [other, fleet] of fleets.entries()) {
    const rocket = fleet.indexOf((square - squareOf(fleets.length, other, PAD) + RING) % RING);
    if (other !== seat && rocket >= 0) return { seat: other, rocket };
  }
  return null;
}

export const stepOf = (fleets: Fleets, { seat, rocket }: RocketId): number => at(at(fleets, seat), rocket);

/** Where a roll takes a rocket, or what is in its way. */
export function tryFlight(fleets: Fleets, { seat, rocket }: RocketId, die: number): Flight | Obstacle {
  const from = stepOf(fleets, { seat, rocket });
  if (from === HANGAR && die !== SIX) return 'needs-six';
  const to = from === HANGAR ? PAD : from + die;
  if (to >= RING + LANDING_SQUARES) return 'overshoots';
  if (at(fleets, seat).includes(to)) return 'own-rocket';
  const bumped = rivalAt(fleets, seat, to);
  return bumped && stepOf(fleets, bumped) === PAD ? 'safe-pad' : { rocket, from, to, bumped };
}

export const flightsOf = (fleets: Fleets, seat: Seat, die: number): Flight[] =>
  at(fleets, seat)
    .map((_, rocket) => tryFlight(fleets, { seat, rocket }, die))
    .filter((flight) => typeof flight !== 'string');

/** Rockets in a hangar are alike, so their launches are one choice. */
export const distinctFlights = (flights: readonly Flight[]): Flight[] =>
  flights.filter((flight) => flights.find(({ from }) => from === flight.from) === flight);

const withStep = (fleets: Fleets, { seat, rocket }: RocketId, step: number): Fleets =>
  withSeat(
    fleets,
    seat,
    at(fleets, seat).map((kept, each) => (each === rocket ? step : kept)),
  );

export function afterFlight(fleets: Fleets, seat: Seat, { rocket, to, bumped }: Flight): Fleets {
  const flown = withStep(fleets, { seat, rocket }, to);
  return bumped ? withStep(flown, bumped, HANGAR) : flown;
}

/** Nothing is on the ring, and no roll but a launching six could be used. */
export const isGrounded = (fleets: Fleets, seat: Seat): boolean =>
  !at(fleets, seat).some(isOnRing) &&
  FACES.every((die) => flightsOf(fleets, seat, die).every(({ from }) => from === HANGAR));

/** The squares that a fleet has yet to cover to the first landing square. A launch counts as one. */
export const distanceLeft = (fleet: readonly number[]): number =>
  sum(fleet.map((step) => Math.max(0, RING - step)));

/** The rolls of other seats that could bump one of this seat's rockets, as that rocket's number for each. */
export const threatsTo = (fleets: Fleets, seat: Seat): number[] =>
  range(fleets.length)
    .flatMap((other) => FACES.flatMap((die) => distinctFlights(flightsOf(fleets, other, die))))
    .flatMap(({ bumped }) => (bumped?.seat === seat ? [bumped.rocket] : []));
