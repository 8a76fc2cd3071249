import type { Seat } from '../../../engine/turns/contract.js';
import { groupByTeam } from '../../../engine/turns/seats.js';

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
