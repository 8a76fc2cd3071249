import { at } from '../../engine/core/lists.js';
import { activeSeats, type Seat } from '../../engine/turns/contract.js';
import { unanswered } from '../../engine/turns/durak/bout.js';
import type { DurakView } from '../../engine/turns/durak/types.js';
import { ranksBy } from '../../engine/turns/seats.js';
import type { Words } from '../stage/services.js';

export type Role = 'attacks' | 'throws' | 'defends' | 'takes' | 'done' | 'out' | 'durak';

export function roleOf({ status, bout, outIn }: DurakView, seat: Seat): Role | null {
  if (outIn[seat] !== null) return 'out';
  if (status.kind === 'finished') return status.reason === 'durak' ? 'durak' : null;
  if (seat === bout.defender) return bout.taking ? 'takes' : 'defends';
  if (bout.done.includes(seat)) return 'done';
  if (seat === bout.attacker) return 'attacks';
  return status.active?.includes(seat) ? 'throws' : null;
}

export function roleName(view: DurakView, seat: Seat, t: Words): string | null {
  const role = roleOf(view, seat);
  const place = at(ranksBy(view.outIn.map((bout) => bout ?? Infinity)), seat);
  return role && t(`roles.${role}`, { place });
}

/** Those who hold the game up. While a card is unbeaten that is the defender alone, though others may throw in. */
export const awaitedSeats = (view: DurakView): readonly Seat[] =>
  activeSeats(view).filter((seat) => unanswered(view.bout).length === 0 || seat === view.bout.defender);
