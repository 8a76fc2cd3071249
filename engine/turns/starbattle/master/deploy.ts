import { pickWeighted } from '../../../core/chance.js';
import { at } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { BERTHS, type Berth } from '../berths.js';
import { FLEETS } from '../fleet.js';
import type { FleetName, Vessel } from '../types.js';
import { BerthSet } from './berth-set.js';

/** A berth that leaves this many more squares free is e times as likely. Higher is more varied, and easier to destroy. */
const LOOSENESS = 1.2;
const ROUNDS = 3;

function freeAmong(berths: readonly Berth[]): BerthSet {
  const free = new BerthSet(BERTHS);
  for (const { id } of berths) free.occupy(id);
  return free;
}

function chooseBerth(length: number, others: readonly Berth[], random: Random): Berth {
  const free = freeAmong(others);
  const choices = BERTHS.filter(({ id, vessel }) => vessel.length === length && free.has(id));
  const after = new BerthSet();
  const weights = choices.map(({ id }) => {
    if (length === 1) return 1;
    after.become(free);
    after.occupy(id, 1);
    return Math.exp(after.count(1) / LOOSENESS);
  });
  return at(choices, pickWeighted(random, weights));
}

/**
 * Long craft are found soon wherever they lie, and the battle is then a blind search for the sputniks. So the long
 * craft huddle, to clear little space when they go, and a sputnik is as likely on any free square as on another.
 */
export function hiddenFleet(fleet: FleetName, random: Random): Vessel[] {
  const long = FLEETS[fleet].filter((length) => length > 1);
  const berths: Berth[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const length of long) {
      if (round > 0) berths.shift();
      berths.push(chooseBerth(length, berths, random));
    }
  }
  while (berths.length < FLEETS[fleet].length) berths.push(chooseBerth(1, berths, random));
  return berths.map(({ vessel }) => vessel);
}
