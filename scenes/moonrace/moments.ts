import { at, range } from '../../engine/core/lists.js';
import type { FlyEvent, MoonRaceEvent, RollEvent } from '../../engine/turns/moonrace/rules.js';
import { afterFlight, HANGAR, hasLanded, PAD, type Fleets } from '../../engine/turns/moonrace/track.js';
import type { Display } from './display.js';

/** One moment of a move: how long it lasts, what is heard as it begins, and what is seen. */
export interface Moment {
  readonly ms: number;
  readonly cue?: string;
  readonly show?: (display: Display, ms: number) => void;
}

export const TUMBLE_MS = 420;
/** Slow enough to count along with. */
const HOP_MS = 240;

function rollMoments({ by, die, next }: RollEvent, fleets: Fleets): Moment[] {
  const tumble: Moment = {
    ms: TUMBLE_MS,
    cue: 'roll',
    show(display, ms) {
      display.clear();
      display.showRockets(fleets);
      display.tumble(by, die, ms);
    },
  };
  if (next === 'fly') return [tumble];
  const miss: Moment = {
    ms: 520,
    cue: 'miss',
    show(display, ms) {
      display.shakeDie(ms);
      display.markNoWay(display.layout.offset(1.25, -1.25));
    },
  };
  return [tumble, miss];
}

function travelMoments({ by: seat, rocket, from, to }: FlyEvent): Moment[] {
  const id = { seat, rocket };
  if (from === HANGAR)
    return [
      {
        ms: 520,
        cue: 'launch',
        show: (display, ms) => display.leap(id, display.layout.step(seat, PAD), ms, 1.2),
      },
    ];
  const pips = to - from;
  return range(pips).map((hopped) => ({
    ms: HOP_MS,
    cue: `hop${hopped + 1}`,
    show(display, ms) {
      const place = display.layout.step(seat, from + hopped + 1);
      display.showDie({ seat, pips, counted: hopped + 1 });
      display.markCount(seat, hopped + 1, place);
      display.leap(id, place, ms * 0.8, 0.45);
    },
  }));
}

function arrivalMoments(flight: FlyEvent, after: Fleets): Moment[] {
  const { by: seat, from, to, bumped } = flight;
  const fleet = at(after, seat);
  const placeOn = ({ layout }: Display) => layout.step(seat, to);
  if (bumped)
    return [{ ms: 800, cue: 'bump', show: (display, ms) => display.bump(bumped, placeOn(display), ms) }];
  if (hasLanded(from) || !hasLanded(to)) return [];
  const hasWon = fleet.every(hasLanded);
  const touchdown: Moment = {
    ms: hasWon ? 1100 : 550,
    cue: 'land',
    show(display, ms) {
      display.scatterStars(placeOn(display), 1.5, ms);
      if (!hasWon) return;
      display.scatterStars(display.layout.centre, 4.5, ms);
      display.showDie({ seat, pips: null, lit: true });
      for (const [rocket, step] of fleet.entries())
        display.leap({ seat, rocket }, display.layout.step(seat, step), ms * 0.8, 1, 1);
    },
  };
  return [touchdown];
}

function flyMoments(flight: FlyEvent, before: Fleets, after: Fleets): Moment[] {
  const takeOff: Moment = {
    ms: 0,
    show(display) {
      display.clear();
      display.showRockets(before);
    },
  };
  return [takeOff, ...travelMoments(flight), ...arrivalMoments(flight, after)];
}

/** How these moves are acted out, starting from `fleets`. */
export function momentsOf(events: readonly MoonRaceEvent[], fleets: Fleets): Moment[] {
  const [event, ...later] = events;
  if (!event) return [];
  if (event.kind === 'roll') return [...rollMoments(event, fleets), ...momentsOf(later, fleets)];
  const after = afterFlight(fleets, event.by, event);
  return [...flyMoments(event, fleets, after), ...momentsOf(later, after)];
}
