import type { Seat } from '../../../engine/turns/contract.js';
import { groupByTeam, withSeat } from '../../../engine/turns/seats.js';

/**
 * Who sits where, by seat. The sender has `seat`, and `partner` the next on their team. The other people take the
 * opponents' seats first, and `spare` fills whatever is left.
 */
export function seatTable<Sitter>(
  teams: readonly number[],
  seat: Seat,
  {
    sender,
    partner,
    others,
    spare,
  }: { sender: Sitter; partner?: Sitter; others: readonly Sitter[]; spare: Sitter },
): Sitter[] {
  const [own = [], ...opponents] = groupByTeam(teams, seat);
  const order = [...own.slice(0, 2), ...opponents.flat(), ...own.slice(2)];
  const queue = [sender, ...(own.length > 1 ? [partner ?? spare] : []), ...others];
  return teams.map((_, each) => queue[order.indexOf(each)] ?? spare);
}

/** Frees a person's seat, or else gives them the first free one. At a full table that is the last. */
export function toggleSeat<Sitter extends { readonly id: string }>(
  sitters: readonly (Sitter | null)[],
  person: Sitter,
): (Sitter | null)[] {
  const held = sitters.findIndex((sitter) => sitter?.id === person.id);
  if (held >= 0) return withSeat(sitters, held, null);
  return withSeat(sitters, sitters.includes(null) ? sitters.indexOf(null) : sitters.length - 1, person);
}
