import { lowestBit } from '../../../core/bits.js';
import type { Seat } from '../../contract.js';
import { RANKS } from '../cards.js';
import { World } from '../search/world.js';

const NODES_A_POLL = 4096;
const MOST_NODES = 1024 * NODES_A_POLL;
/** Only transfers can make a line so long, by handing cards back and forth. */
const DEEPEST = 400;

/**
 * Searches an ending between two, where both hands are known, for a move that makes sure of a result. Whenever both
 * may move, it has its own seat commit first, so what it proves holds however long the other player waits.
 */
export class EndingSolver {
  private nodes = 0;
  private isStopped = false;
  private wanted = 0;
  /** What is known of positions between bouts, under the two halves of their key. */
  private readonly results = new Map<number, Map<number, boolean>>();
  private readonly line: World[] = [];
  private readonly other: Seat;

  constructor(
    private readonly root: World,
    private readonly seat: Seat,
    private readonly shouldStop: () => boolean,
  ) {
    this.other = lowestBit(root.stillIn & ~(1 << seat));
  }

  /** The first of `moves` that is sure to be worth `wanted`, if one is found in time. */
  find(moves: readonly number[], wanted: number): number | undefined {
    this.wanted = wanted;
    this.results.clear();
    return moves.find((move) => this.holdsAfter(this.root, this.seat, move, 0));
  }

  private holdsAfter(before: World, mover: Seat, move: number, depth: number): boolean {
    if (++this.nodes % NODES_A_POLL === 0) this.isStopped ||= this.nodes >= MOST_NODES || this.shouldStop();
    if (this.isStopped || depth === DEEPEST) return false;
    const world = (this.line[depth] ??= new World(before.players, before.hasTransfers)).copy(before);
    world.play(mover, move);
    if (world.attacks > 0) return this.holds(world, depth);
    const { seat, other } = this;
    if (world.isOverFor(seat)) return world.worthFor(seat) >= this.wanted;

    const outer = world.plainOf(other) * 2 + Number(world.leader === seat);
    const trumps = (world.trumpsOf(seat) << RANKS.length) | world.trumpsOf(other);
    const inner = world.plainOf(seat) * 4 ** RANKS.length + trumps;
    const results = this.results.get(outer) ?? new Map<number, boolean>();
    const known = results.get(inner);
    if (known !== undefined) return known;
    // A line that comes back to this position proves nothing.
    this.results.set(outer, results.set(inner, false));
    const result = this.holds(world, depth);
    results.set(inner, result);
    return result;
  }

  private holds(world: World, depth: number): boolean {
    const isOwn = world.isActive(this.seat);
    const mover = isOwn ? this.seat : this.other;
    for (const move of world.movesOf(mover))
      if (this.holdsAfter(world, mover, move, depth + 1) === isOwn) return isOwn;
    return !isOwn;
  }
}
