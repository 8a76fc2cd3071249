import { at, range, sum } from '../../core/lists.js';
import type { Seat } from '../contract.js';
import type { HandScore, OpenTable } from './types.js';

/** Four play in pairs, with partners opposite. Fewer play each alone. */
export const teamAt = (players: number, seat: Seat): number => (players === 4 ? seat % 2 : seat);

/** By seat, the pips of its whole team. */
function teamPips(pips: readonly number[]): number[] {
  const teamOf = (seat: Seat) => teamAt(pips.length, seat);
  return pips.map((_, seat) => sum(pips.filter((_, other) => teamOf(other) === teamOf(seat))));
}

/** What each seat adds to its total. Nothing is added by a team that went out, or that is lightest in a fish. */
export function penaltiesOf({ pips, winner, fish }: Pick<HandScore, 'pips' | 'winner' | 'fish'>): number[] {
  const weights = teamPips(pips);
  const isSpared = (seat: Seat) =>
    fish || winner === null
      ? weights[seat] === Math.min(...weights)
      : teamAt(pips.length, seat) === teamAt(pips.length, winner);
  return weights.map((weight, seat) => (isSpared(seat) ? 0 : weight));
}

/** The lightest hand of the lightest team, and of equals the one that played last. `null` if all teams are level. */
export function fishWinner(pips: readonly number[], course: OpenTable['course']): Seat | null {
  const weights = teamPips(pips);
  const lightest = range(pips.length).filter((seat) => weights[seat] === Math.min(...weights));
  if (lightest.length === pips.length) return null;
  const players = course.filter(({ kind }) => kind === 'play').map(({ by }) => by);
  lightest.sort((a, b) => at(pips, a) - at(pips, b) || players.lastIndexOf(b) - players.lastIndexOf(a));
  return at(lightest, 0);
}

/** The penalties of one hand together, with each team's counted once. */
export const pointsIn = (penalties: readonly number[]): number =>
  sum(penalties.filter((_, seat) => teamAt(penalties.length, seat) === seat));
