import { at, sum } from '../../../core/lists.js';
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

/** Each set of holders, with the tiles that one of them may hold. */
function groupsOf(holders: readonly Holder[]) {
  const groups: { members: Holder[]; allowed: TileSet; spare: number }[] = [
    { members: [], allowed: 0, spare: 0 },
  ];
  for (const holder of holders) {
    for (const group of [...groups]) {
      const [members, allowed] = [[...group.members, holder], group.allowed | holder.allowed];
      groups.push({ members, allowed, spare: sizeOf(allowed) - sum(members.map(({ room }) => room)) });
    }
  }
  return groups;
}

/** One of the holders, each as likely as it has room. */
function holderFor(holders: readonly Holder[], random: Random): Holder {
  let left = random() * sum(holders.map(({ room }) => room));
  return holders.find(({ room }) => (left -= room) < 0) ?? at(holders, 0);
}

/** Deals the unseen tiles at random, giving nobody one that they have shown they lack. */
export function guessDeal(view: DominoesView, random: Random): { hands: TileSet[]; boneyard: number[] } {
  const me = moverOf(view);
  const unseen = unseenIn(view);
  const seats = view.heldCounts.map((count, seat) => ({
    allowed: unseen & ~suitsOf(at(view.lacks, seat)),
    room: seat === me ? 0 : count,
    tiles: seat === me ? setOf(view.tiles) : 0,
  }));
  const pile = { allowed: unseen, room: view.boneyardCount, tiles: 0 };
  const holders = [...seats, pile].filter(({ room }) => room > 0);
  const groups = groupsOf(holders);
  for (const index of shuffled(random, indexesIn(unseen))) {
    const tile = 1 << index;
    let takers = holders.filter(({ room, allowed }) => room > 0 && allowed & tile);
    // A group with no tile to spare needs every one that it may hold.
    for (const { members, allowed, spare } of groups)
      if (spare === 0 && allowed & tile) takers = takers.filter((each) => members.includes(each));
    const taker = holderFor(takers, random);
    for (const group of groups) if (group.allowed & tile && !group.members.includes(taker)) group.spare--;
    taker.room--;
    taker.tiles |= tile;
  }
  return { hands: seats.map(({ tiles }) => tiles), boneyard: shuffled(random, indexesIn(pile.tiles)) };
}
