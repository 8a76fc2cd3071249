import { countBits, nthBit } from '../../../core/bits.js';
import { soften } from '../../../core/chance.js';
import type { Random } from '../../../core/random.js';
import { sizeOf, type TileSet } from '../tile-sets.js';
import { TILES } from '../tiles.js';
import type { Choice, Evidence } from './evidence.js';
import { tileOf } from './plays.js';
import type { Policy } from './policy.js';

/** A play that looks this many points better is taken to be e times as likely. */
const SLOPPINESS = 2.5;
/** The share of plays taken to be made at random, so that no play, however odd, rules a hand out. */
const WHIM = 0.1;
const GUESSES = 256;

/** Guesses at the other hand: in agreement with every draw and pass, and more often those that explain the plays. */
export class Belief {
  /** The guess being made: each tile that came to the other player, as a set of one. */
  private readonly received = new Int32Array(TILES.length);
  private readonly guesses = new Int32Array(GUESSES);
  private readonly weights = new Float64Array(GUESSES);
  private hand: TileSet = 0;

  constructor(
    private readonly evidence: Evidence,
    private readonly policy: Policy,
    private readonly random: Random,
  ) {}

  /** Fills `hands` with fresh guesses, unless every try came to a dead end. */
  guess(hands: Int32Array): boolean {
    const { guesses, weights } = this;
    let total = 0;
    for (let index = 0; index < GUESSES; index++) {
      const ways = this.dealOut();
      total += weights[index] = ways === 0 ? 0 : ways * this.chanceOfChoices();
      guesses[index] = this.hand;
    }
    if (total === 0) return false;
    // Evenly spaced marks along the weights are less noisy than independent draws.
    const spacing = total / hands.length;
    for (let index = 0, filled = 0, ahead = this.random() * spacing; index < GUESSES; index++) {
      for (ahead -= weights[index] ?? 0; ahead < 0 && filled < hands.length; ahead += spacing)
        hands[filled++] = guesses[index] ?? 0;
    }
    return true;
  }

  /** Decides when each tile that they laid came to them, and what the rest are. Tells how many ways it chose from. */
  private dealOut(): number {
    const { received, random } = this;
    const { unseen, barred, choices } = this.evidence;
    let open = (1 << barred.length) - 1;
    let ways = 1;
    for (const choice of choices) {
      const tile = 1 << tileOf(choice.play);
      let places = 0;
      for (let place = 0; place < choice.barred.length; place++)
        if (((choice.barred[place] ?? 0) & tile) === 0) places |= open & (1 << place);
      if (places === 0) return 0;
      const place = nthBit(places, Math.floor(random() * countBits(places)));
      ways *= countBits(places);
      received[place] = tile;
      open ^= 1 << place;
    }
    this.hand = 0;
    for (let place = 0; place < barred.length; place++) {
      if ((open & (1 << place)) === 0) continue;
      const tiles = unseen & ~this.hand & ~(barred[place] ?? 0);
      if (tiles === 0) return 0;
      ways *= sizeOf(tiles);
      this.hand |= received[place] = 1 << nthBit(tiles, Math.floor(random() * sizeOf(tiles)));
    }
    return ways;
  }

  private chanceOfChoices(): number {
    let chance = 1;
    let dealt = 0;
    let place = 0;
    for (const choice of this.evidence.choices) {
      while (place < choice.barred.length) dealt |= this.received[place++] ?? 0;
      if (!choice.isForced) chance *= this.chanceOf(choice, dealt & choice.unplayed);
    }
    return chance;
  }

  private chanceOf({ play, left, right, unplayed, notMine, myCount }: Choice, hand: TileSet): number {
    const { policy } = this;
    const count = policy.list(hand, left, right);
    if (count === 1) return 1;
    policy.judge(count, unplayed & ~hand, unplayed & ~hand & ~notMine, myCount);
    soften(policy.worths, count, SLOPPINESS);
    return WHIM / count + (1 - WHIM) * (policy.worths[policy.plays.indexOf(play)] ?? 0);
  }
}
