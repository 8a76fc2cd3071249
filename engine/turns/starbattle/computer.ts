import { at } from '../../core/lists.js';
import { pick, type Random } from '../../core/random.js';
import type { Computer } from '../computer.js';
import { moverOf } from '../contract.js';
import { otherSide } from '../two-seats.js';
import { berthsLeft, type Berth } from './berths.js';
import { indexOf, lengthsLeft, randomFleet, SQUARES } from './fleet.js';
import { isDeploying } from './index.js';
import { markAt, MARKS, wrecksOf } from './sector.js';
import type { Sector, Square, StarBattleMove, StarBattleState } from './types.js';

/** What the shots so far have shown of the other sector. */
export interface Chart {
  readonly sector: Sector;
  readonly open: readonly Square[];
  /** Hits on craft that are not yet destroyed. */
  readonly hits: readonly Square[];
  /** The lengths of the craft not yet destroyed, largest first. */
  readonly afloat: readonly number[];
}

// The share of shots on which a level slips. The one-square craft make much of the game luck, so without
// these the levels would be hard to tell apart.
const EASY_FORGETS = 0.3;
const BEGINNER_STRAYS = 0.3;
const NORMAL_STRAYS = 2 / 3;

export const besides = (a: Square, b: Square): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** For each square, how many berths of the craft still afloat cover it. With a craft found, only berths through a hit count. */
export function countBerths(
  { sector, hits, afloat }: Chart,
  weightOf: (berth: Berth) => number = () => 1,
): (square: Square) => number {
  const counts = SQUARES.map(() => 0);
  for (const berth of berthsLeft(sector, afloat)) {
    if (hits.length > 0 && !hits.some((hit) => berth.squares.includes(indexOf(hit)))) continue;
    const weight = afloat.filter((length) => length === berth.vessel.length).length * weightOf(berth);
    for (const square of berth.squares) counts[square] = at(counts, square) + weight;
  }
  return (square) => at(counts, indexOf(square));
}

export function best(squares: readonly Square[], valueOf: (square: Square) => number): Square[] {
  const values = squares.map(valueOf);
  const top = Math.max(...values);
  return squares.filter((_, index) => values[index] === top);
}

const nextToHits = ({ open, hits }: Chart): Square[] =>
  best(open, (square) => Number(hits.some((hit) => besides(hit, square))));

/** Fires anywhere, and next to a hit when it remembers to. */
const easy = (chart: Chart, random: Random): readonly Square[] =>
  random() < EASY_FORGETS ? chart.open : nextToHits(chart);

/** Follows a found craft along its line, and otherwise searches, loosely, a lattice that the longest craft must cross. */
function normal(chart: Chart, random: Random): readonly Square[] {
  const { open, hits, afloat } = chart;
  const inLine = ({ x, y }: Square) => hits.every((hit) => hit.x === x) || hits.every((hit) => hit.y === y);
  if (hits.length > 0) return best(nextToHits(chart), (square) => Number(inLine(square)));
  const berthsAt = countBerths(chart);
  const possible = best(open, (square) => Number(berthsAt(square) > 0));
  const step = afloat[0] ?? 1;
  if (random() < NORMAL_STRAYS) return possible;
  return best(possible, ({ x, y }) => Number((x + y) % step === 0));
}

/** Fires where the most berths cross. */
export const likeliest = (chart: Chart): readonly Square[] => best(chart.open, countBerths(chart));

/** Mostly fires where a craft is least likely, and so leaves one that it has hit for later. */
function beginner(chart: Chart, random: Random): readonly Square[] {
  if (random() < BEGINNER_STRAYS) return chart.open;
  const berthsAt = countBerths(chart);
  return best(chart.open, (square) => -berthsAt(square));
}

const STYLES = { easy, normal, hard: likeliest };

export function chartOf(view: StarBattleState): Chart {
  const sector = view.sectors[otherSide(moverOf(view))];
  const marked = (mark: string) => SQUARES.filter((square) => markAt(sector, square) === mark);
  const afloat = lengthsLeft(view.fleet, wrecksOf(sector));
  return { sector, open: marked(MARKS.unknown), hits: marked(MARKS.hit), afloat };
}

function moveIn(style: typeof easy, view: StarBattleState, random: Random): StarBattleMove {
  const chart = chartOf(view);
  if (isDeploying(view)) return { kind: 'place', vessels: randomFleet(view.fleet, random) };
  return { kind: 'shoot', ...pick(random, style(chart, random)) };
}

export const computer: Computer<StarBattleState, StarBattleMove> = {
  version: 1,
  // No level searches: the costliest move counts a few hundred berths.
  budgets: { easy: 0, normal: 0, hard: 0 },
  chooseMove: (view, { level, random }) => moveIn(STYLES[level], view, random),
  childsMove: (view, random) => moveIn(({ open }) => open, view, random),
  beginnersMove: (view, random) => moveIn(beginner, view, random),
};
