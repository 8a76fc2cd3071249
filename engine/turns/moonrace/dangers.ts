import { moverOf, type Seat } from '../contract.js';
import type { Dangers, Threat } from '../learning/dangers.js';
import { flightOf, type MoonRaceMove, type MoonRaceState } from './rules.js';
import {
  afterFlight,
  distinctFlights,
  FACES,
  flightsOf,
  HANGAR,
  rivalId,
  rocketId,
  SIX,
  type Fleets,
} from './track.js';

/** The rivals on the ring that are within one roll of a rocket. A launch needs a six, and is let pass. */
const chasersOf = (fleets: Fleets, seat: Seat, rocket: number): Threat[] =>
  fleets.flatMap((_, by) =>
    FACES.flatMap((die) => distinctFlights(flightsOf(fleets, by, die)))
      .filter(({ from, bumped }) => from !== HANGAR && bumped?.seat === seat && bumped.rocket === rocket)
      .map((flight): Threat => {
        const victim = rocketId(rocket);
        return { kind: 'bump', by, route: [rivalId(by, flight.rocket), victim], victims: [victim] };
      }),
  );

export const dangers: Dangers<MoonRaceState, MoonRaceMove> = {
  threatsIn(view) {
    const seat = moverOf(view);
    return (view.rockets[seat] ?? []).flatMap((_, rocket) => chasersOf(view.rockets, seat, rocket));
  },

  /** Some risk is the game itself, so only a safe rocket that stops in front of a rival for nothing counts. */
  lossAfter(view, move) {
    if (move.kind === 'roll' || view.die === SIX) return null;
    const seat = moverOf(view);
    const flight = flightOf(view, move.rocket);
    if (flight.bumped || chasersOf(view.rockets, seat, move.rocket).length > 0) return null;
    const [threat] = chasersOf(afterFlight(view.rockets, seat, flight), seat, move.rocket);
    return threat ? { cost: 1, threat } : null;
  },
};
