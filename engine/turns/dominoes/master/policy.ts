import type { TileSet } from '../tile-sets.js';
import { describe, FEATURES_A_PLAY, type Sight } from './features.js';
import { listPlays, MOST_PLAYS, NO_END, type PackedPlay } from './plays.js';
import { PLAY_WEIGHTS, WEIGHTS_A_POINT } from './weights.js';

/** Judges plays at a glance, from what one player knows. It keeps its working space, so a playout allocates nothing. */
export class Policy {
  readonly sight: Sight = { hand: 0, unseen: 0, possible: 0, theirCount: 0, isLead: false };
  readonly plays = new Int32Array(MOST_PLAYS);
  /** In points, for each of `plays`. */
  readonly worths = new Float64Array(MOST_PLAYS);
  protected readonly features = new Int32Array(MOST_PLAYS * FEATURES_A_PLAY);

  constructor(readonly weights: Float64Array) {}

  list(hand: TileSet, left: number, right: number): number {
    this.sight.hand = hand;
    this.sight.isLead = left === NO_END;
    return listPlays(hand, left, right, this.plays);
  }

  /** Fills `worths` for the plays just listed. */
  judge(count: number, unseen: TileSet, possible: TileSet, theirCount: number): void {
    const { sight, features, weights, worths } = this;
    sight.unseen = unseen;
    sight.possible = possible;
    sight.theirCount = theirCount;
    describe(sight, this.plays, count, features);
    for (let place = 0, at = 0; place < count; place++) {
      let worth = 0;
      for (const end = at + FEATURES_A_PLAY; at < end; at++) worth += weights[features[at] ?? 0] ?? 0;
      worths[place] = worth;
    }
  }

  /** The best of the plays just judged. */
  choose(count: number): PackedPlay {
    let best = 0;
    for (let place = 1; place < count; place++)
      if ((this.worths[place] ?? 0) > (this.worths[best] ?? 0)) best = place;
    return this.plays[best] ?? 0;
  }
}

export const learnedPolicy = (): Policy =>
  new Policy(Float64Array.from(PLAY_WEIGHTS, (weight) => weight / WEIGHTS_A_POINT));
