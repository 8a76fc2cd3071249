import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { openFlights } from '../../engine/turns/moonrace/rules.js';
import { distinctFlights, rocketId, type Flight } from '../../engine/turns/moonrace/track.js';
import { centreOf, overlapOf, rectAround } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import { FINGER, type Target } from '../stage/targets.js';
import { suggestedLabel } from '../turns/suggestion.js';
import type { Layout } from './layout.js';
import { dieLabel, fleetLabel, rocketLabel } from './telling.js';
import type { Frame } from './types.js';

export const DIE = 'die';

/** What this screen's player has to choose from: nothing, while the die is to be rolled. */
export const choicesIn = ({ view, mover }: Frame): Flight[] =>
  mover === null ? [] : distinctFlights(openFlights(view));

const reachOf = (layout: Layout, seat: Seat, { rocket, from }: Flight) =>
  rectAround(layout.place({ seat, rocket }, from), Math.max(FINGER, layout.unit * 1.4));

/** Another choice lies so near that a finger could mean either. */
export function isCrowded({ view, mover }: Frame, layout: Layout, rocket: number): boolean {
  const flights = openFlights(view);
  const own = flights.find((flight) => flight.rocket === rocket);
  if (!own || mover === null || layout.unit >= FINGER) return false;
  const body = rectAround(layout.place({ seat: mover, rocket }, own.from), layout.unit);
  return flights.some((other) => other.from !== own.from && overlapOf(body, reachOf(layout, mover, other)));
}

function rocketTargets(frame: Frame, seat: Seat, layout: Layout, t: Words): Target[] {
  const { view, suggestion } = frame;
  const flights = openFlights(view);
  const targets = at(view.rockets, seat).map((step, rocket): Target => {
    const flight = flights.find((each) => each.rocket === rocket);
    return {
      id: rocketId(rocket),
      rect: flight
        ? reachOf(layout, seat, flight)
        : rectAround(layout.place({ seat, rocket }, step), layout.unit),
      label: rocketLabel(frame, { seat, rocket }, t),
      enabled: flight !== undefined,
      suggested: suggestion?.kind === 'fly' && suggestion.rocket === rocket,
      round: true,
    };
  });
  // Lit rockets lie on top.
  return targets.sort((a, b) => Number(a.enabled) - Number(b.enabled));
}

/** The die, the rockets of a player who is to fly one, and for every other fleet its hangar, which describes it. */
export function targetsOf(frame: Frame, layout: Layout, t: Words): Target[] {
  const { view, mover, suggestion } = frame;
  const flier = view.due === 'fly' ? mover : null;
  const hangars = view.rockets.flatMap((_, seat): Target[] => {
    const hangar = layout.hangar(seat);
    const rect = rectAround(
      centreOf(hangar),
      Math.max(FINGER, hangar.width),
      Math.max(FINGER, hangar.height),
    );
    return seat === flier
      ? []
      : [{ id: `fleet:${seat}`, rect, label: fleetLabel(frame, seat, t), enabled: false }];
  });
  const die: Target = {
    id: DIE,
    rect: layout.die,
    label: dieLabel(frame, t),
    enabled: mover !== null && choicesIn(frame).length < 2,
    suggested: suggestion?.kind === 'roll',
  };
  return [...hangars, die, ...(flier === null ? [] : rocketTargets(frame, flier, layout, t))].map((target) =>
    target.suggested ? { ...target, label: suggestedLabel(target.label, t) } : target,
  );
}
