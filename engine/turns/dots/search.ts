import { otherSide, type Side } from '../two-seats.js';
import type { Survey, Surveyor } from './survey.js';

// What a group's weakness costs its owner, in dots, by how many exits it has left.
const PERIL = [0, 0.35, 0.25, 0.07, 0.02];
/** A threat that is answered gains nothing and leaves weak dots behind, so one's own weakness weighs more. */
const ATTACK_SHARE = 0.5;
/** How soon a point is tried, by the same count. */
const URGENCY = [0, 3, 0.4, 0.12, 0.04];

const WIN = 10_000;
const REPLIES_TRIED = 5;
/** How many answers to a threat of capture one line may hold. They cost no depth. */
export const FORCED_REPLIES = 6;

/** Large groups matter more, but far from in proportion: most of them get away. */
const weightOf = (worth: number): number => 3 - 8 / (worth + 3);

/** Each exit of a group, with how much hangs on it, the most urgent first. */
export function urgentPoints({ groups }: Survey, seat: Side): number[] {
  const urgency = new Map<number, number>();
  for (const { seat: owner, worth, exits } of groups) {
    if (!exits) continue;
    const stake = weightOf(worth) * (URGENCY[exits.length] ?? 0) * (owner === seat ? 0.9 : 1);
    for (const exit of exits) urgency.set(exit, (urgency.get(exit) ?? 0) + stake);
  }
  return [...urgency].sort((a, b) => b[1] - a[1]).map(([point]) => point);
}

/** Alpha-beta over the urgent points. Values are in dots, for the seat to move. */
export class Search {
  constructor(
    private readonly surveyor: Surveyor,
    private readonly player: Side,
    private readonly target: number | null,
    private readonly budget: number,
  ) {}

  /** Once this is true, the values given since are worthless. */
  get spent(): boolean {
    return this.surveyor.work > this.budget;
  }

  valueOf(survey: Survey, seat: Side, depth: number, forced: number, alpha: number, beta: number): number {
    const other = otherSide(seat);
    const { score, groups } = survey;
    if (this.target !== null && score[other] >= this.target) return -WIN - depth;
    if (this.target !== null && score[seat] >= this.target) return WIN + depth;

    const threatened = forced > 0 && groups.some((group) => group.seat === seat && group.exits?.length === 1);
    const points = (depth > 0 || threatened) && !this.spent ? urgentPoints(survey, seat) : [];
    if (points.length === 0) return estimate(survey, seat, this.player);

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

function estimate({ score, groups }: Survey, seat: Side, player: Side): number {
  let value = score[seat] - score[otherSide(seat)];
  let prize = 0;
  const threats = new Map<number, number>();
  for (const { seat: owner, worth, exits } of groups) {
    if (!exits) continue;
    const peril = weightOf(worth) * (PERIL[exits.length] ?? 0) * (owner === player ? 1 : ATTACK_SHARE);
    value += owner === seat ? -peril : peril;
    if (owner === seat) continue;
    if (exits.length === 1) prize = Math.max(prize, worth);
    if (exits.length !== 2) continue;
    // One dot that threatens two groups wins the smaller.
    for (const exit of exits) {
      prize = Math.max(prize, Math.min(worth, threats.get(exit) ?? 0));
      threats.set(exit, worth);
    }
  }
  return value + 0.8 * prize;
}
