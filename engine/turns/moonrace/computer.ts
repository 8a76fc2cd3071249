import { at, bestBy, sum } from '../../core/lists.js';
import { pick } from '../../core/random.js';
import type { Computer } from '../computer.js';
import { moverOf } from '../contract.js';
import { openFlights, type MoonRaceMove, type MoonRaceState } from './rules.js';
import {
  afterFlight,
  distinctFlights,
  HANGAR,
  hasLanded,
  isOnRing,
  squareOf,
  RING,
  SIX,
  threatsTo,
  type Flight,
} from './track.js';

// Worth is counted in squares.
const LAUNCH_WORTH = 20;
const LANDING_WORTH = 14;
/** A rocket that is further on has more to lose, and so more to gain by hurrying. */
const LEAD_WORTH = 0.012;
/** Deeper in, a landed rocket leaves room for the others. */
const DEPTH_WORTH = 0.5;
/** How much a threat to a rival counts, since the rival may move away first. */
const CHASE_SHARE = 0.4;

function worthOf(step: number): number {
  if (step === HANGAR) return 0;
  const flown = Math.min(step, RING);
  const landing = hasLanded(step) ? LANDING_WORTH + (step - RING) * DEPTH_WORTH : 0;
  return LAUNCH_WORTH + flown + LEAD_WORTH * flown * flown + landing;
}

/** The mover's lead over the mean rival after a flight, less what the next rolls may bump. */
function leadAfter(view: MoonRaceState, flight: Flight): number {
  const mover = moverOf(view);
  const fleets = afterFlight(view.rockets, mover, flight);
  return sum(
    fleets.map((fleet, seat) => {
      const worth = sum(fleet.map(worthOf));
      const atRisk = sum(threatsTo(fleets, seat).map((rocket) => worthOf(at(fleet, rocket)))) / SIX;
      return seat === mover ? worth - atRisk : (CHASE_SHARE * atRisk - worth) / (fleets.length - 1);
    }),
  );
}

/** The beginner likes a launch, spares its rivals, is in no hurry to land, and parks just ahead of whoever could bump it. */
function rashnessOf(view: MoonRaceState, flight: Flight): number {
  const { from, to, bumped } = flight;
  const mover = moverOf(view);
  const fleets = afterFlight(view.rockets, mover, flight);
  const ringSquares = (seat: number) =>
    at(fleets, seat)
      .filter(isOnRing)
      .map((step) => squareOf(fleets.length, seat, step));
  const chasers = fleets.flatMap((_, seat) => (seat === mover ? [] : ringSquares(seat)));
  const gaps = ringSquares(mover).flatMap((own) => chasers.map((chaser) => (own - chaser + RING) % RING));
  const soon = gaps.filter((gap) => gap > SIX && gap <= 2 * SIX + 2).length;
  const step = from === HANGAR ? 5 : hasLanded(from) ? -1 : hasLanded(to) ? -5 : (-1.5 * from) / RING;
  return step + 5 * threatsTo(fleets, mover).length + 2 * soon - (bumped ? 11 : 0);
}

const highest =
  (rate: (flight: Flight) => number) =>
  (flights: readonly Flight[]): Flight =>
    bestBy(flights, rate);

function moveBy(view: MoonRaceState, choose: (flights: readonly Flight[]) => Flight): MoonRaceMove {
  if (view.due === 'roll') return { kind: 'roll' };
  return { kind: 'fly', rocket: choose(distinctFlights(openFlights(view))).rocket };
}

/** The flights that bump, or those that do not; all of them if there is no such choice. */
function preferring(bumps: boolean, flights: readonly Flight[]): readonly Flight[] {
  const preferred = flights.filter(({ bumped }) => (bumped !== null) === bumps);
  return preferred.length > 0 ? preferred : flights;
}

export const computer: Computer<MoonRaceState, MoonRaceMove> = {
  version: 1,
  // No level searches.
  budgets: { easy: 0, normal: 0, hard: 0 },
  chooseMove(view, { level, random }) {
    if (level === 'hard')
      return moveBy(
        view,
        highest((flight) => leadAfter(view, flight)),
      );
    return moveBy(view, (flights) => pick(random, preferring(level === 'normal', flights)));
  },
  childsMove: (view) =>
    moveBy(
      view,
      highest((flight) => -leadAfter(view, flight)),
    ),
  beginnersMove: (view) =>
    moveBy(
      view,
      highest((flight) => rashnessOf(view, flight)),
    ),
};
