import { at } from '../../../core/lists.js';
import { pick, type Random } from '../../../core/random.js';
import type { Seat } from '../../contract.js';
import type { Knowledge } from './knowledge.js';
import { usualMove } from './policy.js';
import type { World } from './world.js';

/** Cards can go round the table for ever, so a playout is cut off here, and counts as a loss. */
const LONGEST_PLAYOUT = 600;
/** Once the stock is gone, some moves are made at random, or every playout of a known ending would be the same. */
const SLIP_CHANCE = 0.1;

function playOut(world: World, seat: Seat, random: Random): number {
  for (let moves = 0; !world.isOverFor(seat) && moves < LONGEST_PLAYOUT; moves++) {
    const mover = world.mover();
    const slips = world.stockCount === 0 && random() < SLIP_CHANCE;
    world.play(mover, slips ? pick(random, world.movesOf(mover)) : usualMove(world, mover));
  }
  return world.worthFor(seat);
}

/** Plays each of a seat's moves out in the same guessed deals, so that luck weighs on all of them alike. */
export class Trials {
  private readonly tallies: { readonly move: number; worth: number }[];
  private deals = 0;

  /** Another move must do better than the usual one by `headStart` times the root of the number of deals. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly random: Random,
    private readonly headStart: number,
  ) {
    const world = knowledge.guess(random);
    const usual = usualMove(world, knowledge.seat);
    const others = world.movesOf(knowledge.seat).filter((move) => move !== usual);
    this.tallies = [usual, ...others].map((move) => ({ move, worth: 0 }));
  }

  get hasChoice(): boolean {
    return this.tallies.length > 1;
  }

  run(deals: number): void {
    const { knowledge, random } = this;
    const world = knowledge.newWorld();
    for (let deal = 0; deal < deals; deal++) {
      const guessed = knowledge.guess(random);
      for (const tally of this.tallies) {
        world.copy(guessed).play(knowledge.seat, tally.move);
        tally.worth += playOut(world, knowledge.seat, random);
      }
    }
    this.deals += deals;
  }

  /** The moves, best first. */
  ranking(): number[] {
    const usual = at(this.tallies, 0);
    const lead = this.headStart * Math.sqrt(this.deals) * (this.knowledge.known.players - 1);
    return [{ ...usual, worth: usual.worth + lead }, ...this.tallies.slice(1)]
      .sort((first, second) => second.worth - first.worth)
      .map(({ move }) => move);
  }
}
