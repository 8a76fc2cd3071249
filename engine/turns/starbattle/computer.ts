import { pick, type Random } from '../../core/random.js';
import type { Computer } from '../computer.js';
import { moverOf, otherSeat } from '../contract.js';
import { berthsFor, covers, indexOf, lengthsLeft, randomFleet, SQUARES, squaresOf } from './fleet.js';
import { isDeploying } from './index.js';
import { markAt, MARKS, wrecksOf } from './sector.js';
import type { Sector, Square, StarBattleMove, StarBattleState, Vessel } from './types.js';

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
const NORMAL_STRAYS = 2 / 3;

export const besides = (a: Square, b: Square): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** Where a craft could lie: on no miss or wreck, touching no hit that it does not cover, and not yet all hit. */
function berthsOn({ sector, hits }: Chart, length: number): Vessel[] {
  const touches = (vessel: Vessel, hit: Square) =>
    squaresOf(vessel).some(({ x, y }) => Math.abs(x - hit.x) <= 1 && Math.abs(y - hit.y) <= 1);
  return berthsFor(length, []).filter((vessel) => {
    const marks = squaresOf(vessel).map((square) => markAt(sector, square));
    return (
      marks.includes(MARKS.unknown) &&
      marks.every((mark) => mark === MARKS.unknown || mark === MARKS.hit) &&
      hits.every((hit) => covers(vessel, hit) || !touches(vessel, hit))
    );
  });
}

/** For each square, how many berths of the craft still afloat cover it. With a craft found, only berths through a hit count. */
function countBerths(chart: Chart): (square: Square) => number {
  const counts = new Map<number, number>();
  for (const length of new Set(chart.afloat)) {
    const craft = chart.afloat.filter((other) => other === length).length;
    for (const vessel of berthsOn(chart, length)) {
      if (chart.hits.length > 0 && !chart.hits.some((hit) => covers(vessel, hit))) continue;
      for (const index of squaresOf(vessel).map(indexOf)) counts.set(index, (counts.get(index) ?? 0) + craft);
    }
  }
  return (square) => counts.get(indexOf(square)) ?? 0;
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

const STYLES = { easy, normal, hard: likeliest };

export function chartOf(view: StarBattleState): Chart {
  const sector = view.sectors[otherSeat(moverOf(view))];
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
};
