import { at, range } from '../../../core/lists.js';

/** A play drops out when it is this many standard errors from being better than the leader by `TRIFLE` points. */
const DOUBT = 2;
const TRIFLE = 0.2;

/** Compares plays that are tried in the same worlds, and drops each once it has clearly lost. */
export class Race {
  /** The plays still to be tried, by their place. */
  running: number[];
  /** To be filled for each running play before `record`. */
  readonly worths: Float64Array;
  trials = 0;
  private readonly totals: Float64Array;
  private readonly squaredGaps: Float64Array;

  constructor(private readonly size: number) {
    this.running = range(size);
    this.worths = new Float64Array(size);
    this.totals = new Float64Array(size);
    this.squaredGaps = new Float64Array(size * size);
  }

  /** Before any trial, the first play. */
  get leader(): number {
    return this.running.reduce((best, place) =>
      at(this.totals, place) > at(this.totals, best) ? place : best,
    );
  }

  record(): void {
    const { running, worths, totals, squaredGaps, size } = this;
    this.trials++;
    for (const place of running) {
      const worth = worths[place] ?? 0;
      totals[place] = (totals[place] ?? 0) + worth;
      for (const rival of running) {
        const gap = worth - (worths[rival] ?? 0);
        squaredGaps[place * size + rival] = (squaredGaps[place * size + rival] ?? 0) + gap * gap;
      }
    }
  }

  thin(): void {
    const { leader, trials, totals } = this;
    this.running = this.running.filter((place) => {
      const behind = (at(totals, leader) - at(totals, place)) / trials;
      const variance = at(this.squaredGaps, leader * this.size + place) / trials - behind ** 2;
      return place === leader || behind + TRIFLE < DOUBT * Math.sqrt(Math.max(0, variance) / trials);
    });
  }
}
