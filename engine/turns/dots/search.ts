import { otherSeat, type Seat } from '../contract.js';
import type { Survey, Surveyor } from './survey.js';

// The share of a group that counts as lost, by how many exits it has left.
const PERIL_ON_OWN_TURN = [1, 0.3, 0.14, 0.06, 0.025];
const PERIL_ON_THEIR_TURN = [1, 0.85, 0.3, 0.1, 0.035];

const WIN = 10_000;
const REPLIES_TRIED = 5;
/** How many free answers to a threat of capture one line may hold. Ladders are read this far. */
export const FORCED_REPLIES = 6;

/** Each exit of a group, with how much hangs on it, the most urgent first. */
export function urgentPoints({ groups }: Survey, seat: Seat): number[] {
  const urgency = new Map<number, number>();
  for (const { seat: owner, worth, exits } of groups) {
    if (!exits) continue;
    const stake = worth * (PERIL_ON_THEIR_TURN[exits.length] ?? 0) * (owner === seat ? 0.9 : 1);
    for (const exit of exits) urgency.set(exit, (urgency.get(exit) ?? 0) + stake);
  }
  return [...urgency].sort((a, b) => b[1] - a[1]).map(([point]) => point);
}

/** Alpha-beta over the urgent points. Values are in dots, for the seat to move. */
export class Search {
  constructor(
    private readonly surveyor: Surveyor,
    private readonly target: number | null,
    private readonly budget: number,
  ) {}

  /** Once this is true, the values given since are worthless. */
  get spent(): boolean {
    return this.surveyor.work > this.budget;
  }

  valueOf(survey: Survey, seat: Seat, depth: number, forced: number, alpha: number, beta: number): number {
    const other = otherSeat(seat);
    const { score, groups } = survey;
    if (this.target !== null && score[other] >= this.target) return -WIN - depth;
    if (this.target !== null && score[seat] >= this.target) return WIN + depth;

    const threatened = forced > 0 && groups.some((group) => group.seat === seat && group.exits?.length === 1);
    const points = (depth > 0 || threatened) && !this.spent ? urgentPoints(survey, seat) : [];
    if (points.length === 0) return estimate(survey, seat);

    let best = -Infinity;
    for (const point of points.slice(0, threatened ? 2 : REPLIES_TRIED)) {
      const next = this.surveyor.after(survey, point, seat);
      const floor = Math.max(alpha, best);
      const value = threatened
        ? -this.valueOf(next, other, depth, forced - 1, -beta, -floor)
        : -this.valueOf(next, other, depth - 1, forced, -beta, -floor);
      best = Math.max(best, value);
      if (best >= beta) break;
    }
    return best;
  }
}

function estimate({ score, groups }: Survey, seat: Seat): number {
  let value = score[seat] - score[otherSeat(seat)];
  for (const { seat: owner, worth, exits } of groups) {
    if (!exits) continue;
    if (owner === seat) value -= worth * (PERIL_ON_OWN_TURN[exits.length] ?? 0);
    else value += worth * (PERIL_ON_THEIR_TURN[exits.length] ?? 0);
  }
  return value;
}
