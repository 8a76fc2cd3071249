import { moverOf } from '../contract.js';
import type { Reason } from '../hint.js';
import { flightOf, openFlights, type MoonRaceMove, type MoonRaceState } from './rules.js';
import { afterFlight, distinctFlights, HANGAR, hasLanded, threatsTo } from './track.js';

export function reasonFor(view: MoonRaceState, move: MoonRaceMove): Reason | null {
  if (move.kind === 'roll') return { key: 'roll' };
  const seat = moverOf(view);
  const flight = flightOf(view, move.rocket);
  if (distinctFlights(openFlights(view)).length === 1) return { key: 'only' };
  if (flight.bumped) return { key: 'bumps' };
  if (hasLanded(flight.to)) return { key: hasLanded(flight.from) ? 'makesRoom' : 'lands' };
  if (flight.from === HANGAR) return { key: 'launches' };
  if (threatsTo(afterFlight(view.rockets, seat, flight), seat).includes(move.rocket)) return null;
  return { key: threatsTo(view.rockets, seat).includes(move.rocket) ? 'escapes' : 'safe' };
}
