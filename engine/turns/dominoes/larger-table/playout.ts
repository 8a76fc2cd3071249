import { at } from '../../../core/lists.js';
import type { Seat } from '../../contract.js';
import { judgePlay } from '../judgement.js';
import { penaltiesOf } from '../scoring.js';
import { firstIn, penaltyOf, pipsAt, sizeOf, suit, type TileSet } from '../tile-sets.js';

/** A hand for three or four with every tile placed, as it is or as it is guessed to be. Playing it out changes it. */
export interface World {
  readonly hands: TileSet[];
  /** By seat, the tiles that it has shown it cannot hold. */
  readonly lacked: TileSet[];
  /** Tile indexes, drawn from the end. */
  readonly boneyard: number[];
  unplayed: TileSet;
  left: number;
  right: number;
}

// In pips, beside those of `judgePlay`.
const EACH_TILE_HELD_FOR_THE_END = 3;
const EACH_END_THAT_THE_NEXT_LACKS = 5;
const EACH_END_THAT_THE_PARTNER_LACKS = 5;

const endsClosed = (mayHold: TileSet, shown: number, other: number): number =>
  Number((mayHold & suit(shown)) === 0) + Number((mayHold & suit(other)) === 0);

/** How good a play looks to `seat`, which knows only its own tiles and what the others have passed on. */
export function judgeAmong(
  { hands, lacked, unplayed }: Pick<World, 'hands' | 'lacked' | 'unplayed'>,
  seat: Seat,
  index: number,
  shown: number,
  other: number,
): number {
  const own = at(hands, seat);
  const kept = own & ~(1 << index);
  const unseen = unplayed & ~own;
  const nextMayHold = unseen & ~at(lacked, (seat + 1) % hands.length);
  return (
    judgePlay(index, kept, shown, other, nextMayHold) +
    EACH_TILE_HELD_FOR_THE_END * sizeOf(kept & (suit(shown) | suit(other))) +
    EACH_END_THAT_THE_NEXT_LACKS * endsClosed(nextMayHold, shown, other) -
    (hands.length === 4
      ? EACH_END_THAT_THE_PARTNER_LACKS * endsClosed(unseen & ~at(lacked, (seat + 2) % 4), shown, other)
      : 0)
  );
}

export function lay(world: World, seat: Seat, index: number, shown: number, other: number): void {
  world.hands[seat] = at(world.hands, seat) & ~(1 << index);
  world.unplayed &= ~(1 << index);
  world.left = shown;
  world.right = other;
}

function takeTurn(world: World, seat: Seat): void {
  const { hands, lacked, boneyard, left, right } = world;
  const fitting = suit(left) | suit(right);
  if ((at(hands, seat) & fitting) === 0) lacked[seat] = at(lacked, seat) | fitting;
  while ((at(hands, seat) & fitting) === 0) {
    const drawn = boneyard.pop();
    if (drawn === undefined) return;
    hands[seat] = at(hands, seat) | (1 << drawn);
    if (((1 << drawn) & fitting) === 0) lacked[seat] = fitting;
  }
  let best = { worth: -Infinity, index: 0, shown: 0, other: 0 };
  for (const matched of left === right ? [left] : [left, right]) {
    const other = left + right - matched;
    for (let rest = at(hands, seat) & suit(matched); rest !== 0; rest &= rest - 1) {
      const index = firstIn(rest);
      const shown = pipsAt(index) - matched;
      const worth = judgeAmong(world, seat, index, shown, other);
      if (worth > best.worth) best = { worth, index, shown, other };
    }
  }
  lay(world, seat, best.index, best.shown, best.other);
}

/** Plays on from the tile that `last` has just laid, every seat by the normal level's judgement. */
export function playOut(world: World, last: Seat): { penalties: number[]; turns: number } {
  const { hands } = world;
  for (let [seat, turns] = [last, 1]; ; turns++) {
    const fish = hands[seat] !== 0;
    if (!fish || (world.unplayed & (suit(world.left) | suit(world.right))) === 0)
      return { penalties: penaltiesOf({ pips: hands.map(penaltyOf), winner: seat, fish }), turns };
    seat = (seat + 1) % hands.length;
    takeTurn(world, seat);
  }
}
