import { at, range, sum } from '../../../core/lists.js';
import { shuffled, type Random } from '../../../core/random.js';
import { moverOf } from '../../contract.js';
import { indexesIn, setOf, sizeOf, suitsOf, unseenIn, type TileSet } from '../tile-sets.js';
import type { DominoesView } from '../types.js';

/** Another seat or the boneyard. */
interface Holder {
  readonly allowed: TileSet;
  room: number;
  tiles: TileSet;
}

/** Whether every group of holders can still be filled from the tiles that one of them may hold. */
function canFill(holders: readonly Holder[], tiles: TileSet): boolean {
  return range(2 ** holders.length).every((bits) => {
    const group = holders.filter((_, place) => bits & (1 << place));
    const allowed = group.reduce((set, holder) => set | holder.allowed, 0);
    return sum(group.map(({ room }) => room)) <= sizeOf(allowed & tiles);
  });
}

/** One of the holders, each as likely as it has room. */
function holderFor(holders: readonly Holder[], random: Random): Holder {
  let left = random() * sum(holders.map(({ room }) => room));
  return holders.find(({ room }) => (left -= room) < 0) ?? at(holders, 0);
}

/** Deals the unseen tiles at random, giving nobody one that they have shown they lack. */
export function guessDeal(view: DominoesView, random: Random): { hands: TileSet[]; boneyard: number[] } {
  const me = moverOf(view);
  let undealt = unseenIn(view);
  const seats = view.heldCounts.map((count, seat) => ({
    allowed: undealt & ~suitsOf(at(view.lacks, seat)),
    room: seat === me ? 0 : count,
    tiles: seat === me ? setOf(view.tiles) : 0,
  }));
  const pile = { allowed: undealt, room: view.boneyardCount, tiles: 0 };
  const holders = [...seats, pile].filter(({ room }) => room > 0);
  const isFree = holders.every(({ allowed }) => allowed === undealt);
  for (const index of shuffled(random, indexesIn(undealt))) {
    const tile = 1 << index;
    undealt &= ~tile;
    const withOneLess = (taker: Holder) =>
      holders.map((each) => (each === taker ? { ...each, room: each.room - 1 } : each));
    const takers = holders.filter(
      (each) => each.room > 0 && each.allowed & tile && (isFree || canFill(withOneLess(each), undealt)),
    );
    const taker = holderFor(takers, random);
    taker.room--;
    taker.tiles |= tile;
  }
  return { hands: seats.map(({ tiles }) => tiles), boneyard: shuffled(random, indexesIn(pile.tiles)) };
}
