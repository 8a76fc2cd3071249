// What follows from the open table alone, and so tells nothing of any hand.
import { at, range } from '../../core/lists.js';
import type { Seat } from '../contract.js';
import { rankOf, type Card } from './cards.js';
import { LONGEST_BOUT, type Bout, type CountedTable, type Pair } from './types.js';

export const cardsOn = (table: readonly Pair[]): Card[] =>
  table.flatMap(({ attack, defence }) => (defence ? [attack, defence] : [attack]));

export const hasRankOf = (table: readonly Pair[], card: Card): boolean =>
  cardsOn(table).some((laid) => rankOf(laid) === rankOf(card));

/** The cards that the defender has still to answer: none once they take. */
export const unanswered = ({ table, taking }: Bout): Card[] =>
  taking ? [] : table.filter(({ defence }) => !defence).map(({ attack }) => attack);

/** Every seat in the order of play, from `first`. */
export const seatsFrom = (first: Seat, players: number): Seat[] =>
  range(players).map((step) => (first + step) % players);

/** The next seat that is still in; `seat` itself if no other is. */
export const nextIn = (
  { handCounts, stockCount }: Pick<CountedTable, 'handCounts' | 'stockCount'>,
  seat: Seat,
): Seat =>
  seatsFrom(seat + 1, handCounts.length).find((next) => stockCount > 0 || at(handCounts, next) > 0) ?? seat;

export const limitAgainst = (cardsHeld: number, discards: readonly Card[]): number =>
  Math.min(cardsHeld, discards.length > 0 ? LONGEST_BOUT : LONGEST_BOUT - 1);

/** Who may move, the defender first. Nobody may once the bout is over. */
export function activeIn({ bout, handCounts }: Pick<CountedTable, 'bout' | 'handCounts'>): Seat[] {
  const { attacker, defender, table, limit, done } = bout;
  if (table.length === 0) return [attacker];
  const throwers = seatsFrom(attacker, handCounts.length).filter(
    (seat) => table.length < limit && seat !== defender && at(handCounts, seat) > 0 && !done.includes(seat),
  );
  return unanswered(bout).length > 0 ? [defender, ...throwers] : throwers;
}
