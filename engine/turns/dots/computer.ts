import { at, bestBy, range } from '../../core/lists.js';
import { roll, shuffled, type Random } from '../../core/random.js';
import type { Computer, BudgetedLevel } from '../computer.js';
import { turnOf } from '../contract.js';
import { crossingNearby, OPEN } from '../crossings.js';
import { otherSide, type Side } from '../two-seats.js';
import { LIVE, onEdge, type Sheet } from './board.js';
import { FORCED_REPLIES, Search, urgentPoints } from './search.js';
import { Surveyor, type Survey } from './survey.js';
import type { DotsMove, DotsState } from './types.js';

/** A point worth a look, with the position that it leads to. */
interface Candidate {
  readonly point: number;
  readonly after: Survey;
}

interface Turn {
  readonly view: DotsState;
  readonly seat: Side;
  readonly survey: Survey;
  readonly surveyor: Surveyor;
  readonly random: Random;
  readonly budget: number;
}

const CANDIDATES: Readonly<Record<BudgetedLevel, { urgent: number; nearby: number }>> = {
  easy: { urgent: 0, nearby: 6 },
  normal: { urgent: 6, nearby: 8 },
  hard: { urgent: 12, nearby: 6 },
};
const MAX_DEPTH = 6;

const stepsBetween = (size: number, a: number, b: number): number =>
  Math.max(Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size)));

/** The open points nearest to `centre`, in a random order among equals. The edge comes a little later. */
function pointsNear({ size, points }: Sheet, centre: number, random: Random): number[] {
  return range(points.length)
    .filter((point) => points[point] === OPEN)
    .map((point) => ({
      point,
      far: stepsBetween(size, point, centre) + Number(onEdge(size, point)) + random(),
    }))
    .sort((a, b) => a.far - b.far)
    .map(({ point }) => point);
}

/** A slight taste, in dots, for touching the other side while linking up on the diagonal. */
function shapeOf({ size, points }: Sheet, point: number, seat: Side): number {
  if (onEdge(size, point)) return 0;
  const count = (steps: number[], letter: string) =>
    steps.filter((step) => points[point + step] === letter).length;
  const contacts = count([-1, 1, -size, size], LIVE[otherSide(seat)]);
  const links = count([-size - 1, -size + 1, size - 1, size + 1], LIVE[seat]);
  return 0.03 * Math.min(contacts, 2) + 0.02 * Math.min(links, 2);
}

const gainOf = ({ score }: Survey, seat: Side): number => score[seat] - score[otherSide(seat)];

function candidatesOf(
  { view, seat, survey, surveyor, random }: Turn,
  level: BudgetedLevel,
  last: number,
): Candidate[] {
  const { urgent, nearby } = CANDIDATES[level];
  const captures = survey.groups.flatMap(({ seat: owner, exits }) =>
    owner !== seat && exits?.length === 1 ? exits : [],
  );
  const look = (point: number): Candidate => ({ point, after: surveyor.after(survey, point, seat) });
  const isSafe = ({ after }: Candidate) => gainOf(after, seat) >= gainOf(survey, seat);
  const near = pointsNear(survey.sheet, last, random);
  const points = [...captures, ...urgentPoints(survey, seat).slice(0, urgent), ...near.slice(0, nearby)];
  const safe = [...new Set(points)].map(look).filter(isSafe);
  if (safe.length > 0) return safe;
  // All of those lie in houses. Nobody walks into one while another point is left.
  const refuge = near.find((point) => isSafe(look(point)));
  return [look(refuge ?? view.board.indexOf(OPEN))];
}

/** Takes what is on offer and otherwise plays near the last dot, blind to threats. */
const easy = ({ seat, random }: Turn, candidates: Candidate[]): Candidate =>
  bestBy(shuffled(random, candidates), ({ after }) => gainOf(after, seat));

/** Sees the capture that could come straight back, and nothing beyond it. */
const normal = ({ seat, survey, random }: Turn, candidates: Candidate[]): Candidate =>
  bestBy(candidates, ({ point, after }) => {
    const exposed = after.groups.filter((group) => group.seat === seat && group.exits?.length === 1);
    const loss = Math.max(0, ...exposed.map(({ worth }) => worth));
    return gainOf(after, seat) - 0.9 * loss + shapeOf(survey.sheet, point, seat) + 0.06 * random();
  });

/** Searches ever deeper until the budget is spent. A move that it has seen to be better is kept at once. */
function hard({ view, seat, survey, surveyor, random, budget }: Turn, candidates: Candidate[]): Candidate {
  const search = new Search(surveyor, seat, view.target, budget);
  const ranked = candidates.map((candidate) => ({
    candidate,
    taste: shapeOf(survey.sheet, candidate.point, seat) + 0.02 * random(),
    value: 0,
  }));
  let choice = at(candidates, 0);
  for (let depth = -1; depth <= MAX_DEPTH; depth++) {
    let best = -Infinity;
    for (const entry of ranked) {
      const { candidate, taste } = entry;
      // The first round only glances at each move, so it always finishes.
      const glance = depth < 0;
      const forced = glance ? 0 : FORCED_REPLIES;
      entry.value =
        taste - search.valueOf(candidate.after, otherSide(seat), depth, forced, -Infinity, taste - best);
      if (search.spent && !glance) return choice;
      if (entry.value <= best + 1e-9) continue;
      best = entry.value;
      choice = candidate;
    }
    ranked.sort(
      (a, b) => Number(b.candidate === choice) - Number(a.candidate === choice) || b.value - a.value,
    );
  }
  return choice;
}

const STYLES = { easy, normal, hard };

export const computer: Computer<DotsState, DotsMove> = {
  version: 3,
  // Only hard searches; the others look at a fixed handful of points.
  budgets: { easy: 0, normal: 0, hard: 200_000 },

  chooseMove(view, { level, random, budget }) {
    const { size, board, score, last } = view;
    const seat = turnOf(view);
    if (seat === null) throw new Error('The game is over.');
    if (!last) return { x: (size >> 1) + roll(random, -1, 1), y: (size >> 1) + roll(random, -1, 1) };
    const surveyor = new Surveyor(size);
    const survey = surveyor.survey({ size, points: board.split('') }, score);
    const turn = { view, seat, survey, surveyor, random, budget };
    const { point } = STYLES[level](turn, candidatesOf(turn, level, last.y * size + last.x));
    return { x: point % size, y: Math.floor(point / size) };
  },

  childsMove: crossingNearby,
};
