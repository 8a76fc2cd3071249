import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { openFlights, TRIES, type MoonRaceEvent } from '../../engine/turns/moonrace/rules.js';
import {
  distanceLeft,
  distinctFlights,
  HANGAR,
  hasLanded,
  isGrounded,
  PAD,
  RING,
  squareOf,
  stepOf,
  tryFlight,
  type Flight,
  type RocketId,
} from '../../engine/turns/moonrace/track.js';
import type { Words } from '../stage/services.js';
import type { SideDetail, Telling, Told } from '../turns/look.js';
import type { Frame, MoonRace } from './types.js';

/** Squares of the ring have one number for all, so that a listener can tell who is near whom. */
function placeName(players: number, seat: Seat, step: number, t: Words): string {
  if (step === HANGAR) return t('place.hangar');
  if (hasLanded(step)) return t('place.landing', { number: step - RING + 1 });
  return t(step === PAD ? 'place.pad' : 'place.ring', { number: squareOf(players, seat, step) + 1 });
}

const kindOf = ({ from, to }: Flight) =>
  from === HANGAR ? 'launch' : hasLanded(to) && !hasLanded(from) ? 'land' : 'fly';

export function tell(event: MoonRaceEvent, { t, names }: Telling<MoonRace>): Told[] {
  const { by } = event;
  if (event.kind === 'roll')
    return [{ by, text: t(`told.roll.${event.next}`, { die: event.die }), muted: event.next !== 'fly' }];
  const kind = kindOf(event);
  const text = t(`told.${kind}`, { count: event.to - event.from });
  const flown: Told = { by, text, favours: kind === 'land' ? by : undefined };
  if (!event.bumped) return [flown];
  return [flown, { by, text: t('told.bump', { name: at(names, event.bumped.seat) }), favours: by }];
}

export function instruction({ view, mover, seats, names }: Frame, t: Words): string | null {
  if (mover === null) return null;
  const { due, die, misses, extraRolls, rockets } = view;
  const flying = distinctFlights(openFlights(view)).length > 1 ? 'choose' : 'only';
  const rolling = isGrounded(rockets, mover) ? 'tries' : extraRolls > 0 ? 'again' : 'roll';
  const text = t(`instruction.${due === 'fly' ? flying : rolling}`, {
    die,
    number: misses + 1,
    tries: TRIES,
  });
  return seats.length > 1 ? t('instruction.named', { name: at(names, mover), text }) : text;
}

export function sideDetail({ view }: Frame, seat: Seat, t: Words): SideDetail {
  const fleet = at(view.rockets, seat);
  const max = distanceLeft(fleet.map(() => HANGAR));
  const left = distanceLeft(fleet);
  return { text: left > 0 ? t('left', { count: left }) : '', meter: { value: max - left, max } };
}

export function dieLabel({ view, mover, feed }: Frame, t: Words): string {
  if (mover !== null && view.due === 'roll') return t('spoken.roll');
  return feed.length > 0 ? t('spoken.rolled', { die: view.die }) : t('spoken.die');
}

export function fleetLabel({ view: { rockets }, names }: Frame, seat: Seat, t: Words): string {
  const places = at(rockets, seat).map((step) => placeName(rockets.length, seat, step, t));
  return t('spoken.fleet', { name: at(names, seat), places: places.join(t('spoken.separator')) });
}

/** Where it is, and what the roll would do with it. */
export function rocketLabel({ view: { rockets, die }, names }: Frame, id: RocketId, t: Words): string {
  const nameOf = (step: number) => placeName(rockets.length, id.seat, step, t);
  const rocket = t('spoken.rocket', { number: id.rocket + 1, place: nameOf(stepOf(rockets, id)) });
  const flight = tryFlight(rockets, id, die);
  if (typeof flight === 'string') return `${rocket} ${t(`refusals.${flight}`)}`;
  const goal = `${rocket} ${t('spoken.goal', { place: nameOf(flight.to) })}`;
  return flight.bumped ? `${goal} ${t('spoken.bumps', { name: at(names, flight.bumped.seat) })}` : goal;
}
