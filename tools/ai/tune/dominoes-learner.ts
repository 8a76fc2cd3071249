import { pickWeighted, soften } from '../../../engine/core/chance.js';
import { nthBit } from '../../../engine/core/bits.js';
import { roll, type Random } from '../../../engine/core/random.js';
import { TILES_DEALT } from '../../../engine/turns/dominoes/deal.js';
import type { Result } from '../../../engine/turns/dominoes/master/ending.js';
import { FEATURES_A_PLAY, WEIGHT_COUNT } from '../../../engine/turns/dominoes/master/features.js';
import { World } from '../../../engine/turns/dominoes/master/playout.js';
import { MOST_PLAYS, NO_END, type PackedPlay } from '../../../engine/turns/dominoes/master/plays.js';
import { Policy } from '../../../engine/turns/dominoes/master/policy.js';
import { ALL_TILES, sizeOf, type TileSet } from '../../../engine/turns/dominoes/tile-sets.js';
import { TILES } from '../../../engine/turns/dominoes/tiles.js';

/** The learner explores: a play that looks this many points better is e times as likely. */
const TEMPERATURE = 1.2;
/** Each deal is played this often, and each play is judged against the deal's other results. */
const REPLAYS = 6;
/** What leading the next hand is worth, and about the most that one hand can matter, in points. */
const LEAD_WORTH = 2;
const MOST_AT_STAKE = 90;

function handFrom(tiles: TileSet, random: Random): TileSet {
  let hand = 0;
  for (let held = 0; held < TILES_DEALT; held++)
    hand |= 1 << nthBit(tiles & ~hand, roll(random, 0, sizeOf(tiles) - held - 1));
  return hand;
}

export function dealAfresh(world: World, random: Random): void {
  world.mine = handFrom(ALL_TILES, random);
  world.deal(handFrom(ALL_TILES & ~world.mine, random), ALL_TILES & ~world.mine, random);
}

/** The leader's result when the policy plays both sides. */
export function playHand(world: World, policy: Policy): Result {
  const count = policy.list(world.mine, NO_END, NO_END);
  policy.judge(count, ALL_TILES & ~world.mine, ALL_TILES & ~world.mine, TILES_DEALT);
  return world.playOut(policy.choose(count), policy);
}

/** Policy gradient by self-play, with a reward for variety that keeps the weights in points. */
export class Learner extends Policy {
  /** Summed over the deals studied since it was last cleared. */
  readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly world = new World();
  // For each play that was open at a choice: its features, and how its worth sways the leader's result and the variety.
  private readonly noted = new Int32Array(REPLAYS * TILES.length * MOST_PLAYS * FEATURES_A_PLAY);
  private readonly sways = new Float64Array(REPLAYS * TILES.length * MOST_PLAYS);
  private readonly varieties = new Float64Array(this.sways.length);
  private notes = 0;
  /** 1 while the leader is to move, and otherwise −1. */
  private side = 1;

  constructor(private readonly random: Random) {
    super(new Float64Array(WEIGHT_COUNT));
  }

  override list(hand: TileSet, left: number, right: number): number {
    // Plays are listed once in every turn, even in a pass.
    this.side = left === NO_END ? 1 : -this.side;
    return super.list(hand, left, right);
  }

  override choose(count: number): PackedPlay {
    const { worths: chances, noted, features } = this;
    soften(chances, count, TEMPERATURE);
    const chosen = pickWeighted(this.random, chances, count);
    const surprise = -Math.log(chances[chosen] ?? 1);
    for (let at = 0; at < count * FEATURES_A_PLAY; at++)
      noted[this.notes * FEATURES_A_PLAY + at] = features[at] ?? 0;
    for (let place = 0; place < count; place++) {
      const sway = (place === chosen ? 1 : 0) - (chances[place] ?? 0);
      this.sways[this.notes] = this.side * sway;
      this.varieties[this.notes++] = TEMPERATURE * surprise * sway;
    }
    return this.plays[chosen] ?? 0;
  }

  studyDeal(): void {
    const { gradient, noted, sways, varieties } = this;
    dealAfresh(this.world, this.random);
    this.notes = 0;
    const replays = [];
    let total = 0;
    for (let replay = 0; replay < REPLAYS; replay++) {
      const result = playHand(this.world, this);
      const worth = MOST_AT_STAKE * Math.tanh(result / MOST_AT_STAKE) + LEAD_WORTH * Math.sign(result);
      replays.push({ worth, end: this.notes });
      total += worth;
    }
    let note = 0;
    for (const { worth, end } of replays) {
      const advantage = worth - (total - worth) / (REPLAYS - 1);
      for (; note < end; note++) {
        const push = advantage * (sways[note] ?? 0) + (varieties[note] ?? 0);
        for (let at = note * FEATURES_A_PLAY; at < (note + 1) * FEATURES_A_PLAY; at++)
          gradient[noted[at] ?? 0] = (gradient[noted[at] ?? 0] ?? 0) + push;
      }
    }
  }
}
