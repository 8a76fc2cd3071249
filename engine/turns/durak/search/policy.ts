// Rules of thumb, which look at nothing but the seat's own hand and the open table.
import { lowestBit } from '../../../core/bits.js';
import type { Seat } from '../../contract.js';
import {
  AGAINST,
  ATTACK,
  cheapestOf,
  DEFEND,
  DONE,
  FIRST_TRUMP,
  heightAt,
  NO_CARD,
  plainAt,
  plainBeating,
  plainBit,
  TAKE,
  TRANSFER,
  trumpBit,
  trumpsBeating,
} from './packed.js';
import type { World } from './world.js';

/** While there are cards to draw, kings and aces are kept back. */
const DEAREST_THROWN = 6;
/** A pair is led rather than a single card up to this many ranks lower. */
const PAIR_WORTH = 2;

function lead(world: World, seat: Seat): number {
  const plain = world.plainOf(seat);
  const cheapest = cheapestOf(plain, world.trumpsOf(seat));
  const lowest = heightAt(cheapest);
  for (let height = lowest; height <= Math.min(lowest + PAIR_WORTH, DEAREST_THROWN); height++) {
    const ofRank = plain & plainAt(height);
    if ((ofRank & (ofRank - 1)) !== 0) return ATTACK + lowestBit(ofRank);
  }
  return ATTACK + cheapest;
}

function throwIn(world: World, seat: Seat): number {
  const plain = world.plainOf(seat);
  const card = cheapestOf(plain & world.matchingPlain, world.trumpsOf(seat) & world.matchingTrumps);
  if (card === NO_CARD) return DONE;
  if (card >= FIRST_TRUMP) return world.stockCount === 0 && plain === 0 ? ATTACK + card : DONE;
  return world.stockCount === 0 || heightAt(card) <= DEAREST_THROWN ? ATTACK + card : DONE;
}

/** Passes the attack on with a plain card, or beats it as cheaply as it can if it can beat all of it. */
function defend(world: World, seat: Seat): number {
  let plain = world.plainOf(seat);
  let trumps = world.trumpsOf(seat);
  if ((plain & world.matchingPlain) !== 0 && world.canTransfer())
    return TRANSFER + lowestBit(plain & world.matchingPlain);
  let first = TAKE;
  let { unbeatenPlain, unbeatenTrumps } = world;
  while ((unbeatenPlain | unbeatenTrumps) !== 0) {
    const against = cheapestOf(unbeatenPlain, unbeatenTrumps);
    const card = cheapestOf(plain & plainBeating(against), trumps & trumpsBeating(against));
    if (card === NO_CARD) return TAKE;
    if (first === TAKE) first = DEFEND + AGAINST * against + card;
    plain ^= plainBit(card);
    trumps ^= trumpBit(card);
    unbeatenPlain ^= plainBit(against);
    unbeatenTrumps ^= trumpBit(against);
  }
  return first;
}

export function usualMove(world: World, seat: Seat): number {
  if (world.attacks === 0) return lead(world, seat);
  return seat === world.defender ? defend(world, seat) : throwIn(world, seat);
}
