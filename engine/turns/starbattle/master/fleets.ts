import { at } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import type { Berth } from '../berths.js';
import type { Chart } from '../computer.js';
import { indexOf } from '../fleet.js';
import { BERTH_IDS, BerthSet } from './berth-set.js';

/**
 * Lays out whole fleets that agree with the chart. Each counts for as many as it was chosen from, so that in the
 * tally every possible fleet weighs the same.
 */
export class FleetTally {
  /** By berth id, the weight of the fleets with a craft there. */
  readonly weights = new Float64Array(BERTH_IDS);
  private readonly possible: BerthSet;
  private readonly free = new BerthSet();
  /** For each hit, the berths through it. */
  private readonly suspects: readonly (readonly Berth[])[];
  private readonly laid: Int32Array;
  /** By length, how many craft are afloat, and how many of them are still to be laid. */
  private readonly afloat: Int32Array;
  private readonly waiting: Int32Array;
  private laidCount = 0;

  constructor(
    { hits, afloat }: Chart,
    berths: readonly Berth[],
    private readonly random: Random,
  ) {
    this.possible = new BerthSet(berths);
    this.suspects = hits.map((hit) => berths.filter(({ squares }) => squares.includes(indexOf(hit))));
    this.laid = new Int32Array(afloat.length);
    this.afloat = Int32Array.from({ length: at(afloat, 0) + 1 }, (_, length) => {
      return afloat.filter((other) => other === length).length;
    });
    this.waiting = this.afloat.slice();
  }

  addFleet(): void {
    const { free, waiting, laid, weights } = this;
    free.become(this.possible);
    waiting.set(this.afloat);
    this.laidCount = 0;
    let weight = 1;
    for (const suspects of this.suspects) weight *= this.explain(suspects);
    for (let length = waiting.length - 1; length > 0; length--) {
      for (let left = waiting[length] ?? 0; left > 0; left--) {
        const choices = free.count(length);
        weight *= choices;
        if (weight === 0) return;
        this.lay(free.nth(length, Math.floor(this.random() * choices)), length);
      }
    }
    for (const id of laid) weights[id] = (weights[id] ?? 0) + weight;
  }

  /** Lays a craft through a hit unless one lies there, and tells how many ways there were. */
  private explain(suspects: readonly Berth[]): number {
    let ways = 0;
    let chosen: Berth | undefined;
    for (const berth of suspects) {
      for (let craft = 0; craft < this.laidCount; craft++) if (this.laid[craft] === berth.id) return 1;
      const craft = this.free.has(berth.id) ? (this.waiting[berth.vessel.length] ?? 0) : 0;
      ways += craft;
      if (this.random() * ways < craft) chosen = berth;
    }
    if (!chosen) return 0;
    this.waiting[chosen.vessel.length] = (this.waiting[chosen.vessel.length] ?? 0) - 1;
    this.lay(chosen.id);
    return ways;
  }

  private lay(id: number, longestLeft?: number): void {
    this.laid[this.laidCount++] = id;
    this.free.occupy(id, longestLeft);
  }
}
