import { outcomeOf } from '../../engine/turns/seats.js';
import type { StoredRound } from '../room-store/room.js';

const POINTS = { win: 3, between: 1, last: 0 };

/** The same for any game and any number of seats, so that a large table does not outweigh the rest of the evening. */
function pointsFor(ranks: readonly number[], seat: number, reason: StoredRound['reason']): number {
  const outcome = outcomeOf(ranks, seat, reason);
  if (outcome === 'won') return POINTS.win;
  return outcome === 'lost' && ranks[seat] === Math.max(...ranks) ? POINTS.last : POINTS.between;
}

function tallyOf(rounds: readonly StoredRound[], id: string) {
  const earned = rounds.flatMap(({ people, ranks, reason }) =>
    ranks && people.includes(id) ? [pointsFor(ranks, people.indexOf(id), reason)] : [],
  );
  return {
    played: earned.length,
    wins: earned.filter((points) => points === POINTS.win).length,
    points: earned.reduce((sum, points) => sum + points, 0),
  };
}

/** Everyone with their tally and their place, the leader first. Those who tie stay in the order of their coming. */
export function standingsOf<Who extends { id: string }>(
  people: readonly Who[],
  rounds: readonly StoredRound[],
) {
  const tallied = people.map((person) => ({ ...person, ...tallyOf(rounds, person.id) }));
  type Tallied = (typeof tallied)[number];
  const byStanding = (a: Tallied, b: Tallied) => b.points - a.points || b.wins - a.wins;
  return tallied.sort(byStanding).map((person) => ({
    ...person,
    place: 1 + tallied.filter((other) => byStanding(other, person) < 0).length,
  }));
}
