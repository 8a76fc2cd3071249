import { countBits } from '../../../core/bits.js';
import { range, sum } from '../../../core/lists.js';
import {
  LONE_BLANK,
  penaltyOf,
  pipsAt,
  sizeOf,
  suitsOf,
  totalOf,
  totalsTable,
  type TileSet,
} from '../tile-sets.js';
import { HIGHEST_NUMBER, TILES, type Tile } from '../tiles.js';
import { MOST_PLAYS, otherEndOf, shownBy, tileOf } from './plays.js';

/** What the player to move knows. */
export interface Sight {
  hand: TileSet;
  /** In the other hand or the boneyard. */
  unseen: TileSet;
  /** Those of them that the other player has not shown they lack. */
  possible: TileSet;
  theirCount: number;
  isLead: boolean;
}

/** A play takes one weight from each table, and two from `suit`. */
const TABLE_SIZES = {
  tile: TILES.length * 5,
  suit: 2 * 8 * 4 * 5 * 3,
  block: 4 * 7 * 5,
  race: 4 * 4 * 7,
  lacks: 4 * 8,
  spread: 6 * 8,
  followUps: 6 * 4 * 4,
  danger: 4 * 3 * 5,
  fish: 3 * 4 * 11,
  doubles: 6 * 4 * 2,
};
const SIZES = Object.values(TABLE_SIZES);
const startOf = (table: keyof typeof TABLE_SIZES): number =>
  sum(SIZES.slice(0, Object.keys(TABLE_SIZES).indexOf(table)));
const TILE = startOf('tile');
const SUIT = startOf('suit');
const BLOCK = startOf('block');
const RACE = startOf('race');
const LACKS = startOf('lacks');
const SPREAD = startOf('spread');
const FOLLOW_UPS = startOf('followUps');
const DANGER = startOf('danger');
const FISH = startOf('fish');
const KEPT_DOUBLES = startOf('doubles');

export const WEIGHT_COUNT = sum(SIZES);
export const FEATURES_A_PLAY = SIZES.length + 1;

// What a play does to a number. Each but the lead has a twin, one higher, for when both ends showed or will show it.
const [COVERED, SHOWN, DOUBLED, BESIDE_A_DOUBLE, LED] = [0, 2, 4, 6, 7];

const COUNTS = TILES.length + 1;

/** For each count of tiles, how many of these bounds it is above. */
const bands = (...bounds: number[]) =>
  Uint8Array.from(range(COUNTS), (count) => bounds.filter((bound) => count > bound).length);
const OWN_BAND = bands(1, 2, 3, 4, 6);
const THEIR_BAND = bands(1, 2, 4);
const BONEYARD_BAND = bands(0, 3, 8);
const UP_TO_2 = bands(0, 1);
const UP_TO_3 = bands(0, 1, 2);
const UP_TO_4 = bands(0, 1, 2, 3);

/** By possible tiles, replies among them and tiles held: the chance of holding no reply, in seven bands. */
const STUCK_BAND = new Uint8Array(COUNTS * MOST_PLAYS * COUNTS);
for (let possible = 1; possible < COUNTS; possible++) {
  for (let replies = 0; replies < MOST_PLAYS; replies++) {
    for (let held = 1, chance = 1; held <= possible; held++) {
      chance *= Math.max(0, 1 - replies / (possible - held + 1));
      const band = chance === 1 ? 6 : Math.min(5, Math.floor(6.5 * Math.sqrt(chance)));
      STUCK_BAND[(possible * MOST_PLAYS + replies) * COUNTS + held] = band;
    }
  }
}

// A census gives each number four bits: three count its tiles in a set, and the fourth is set by its double.
const censusOfTile = ([low, high]: Tile): number =>
  low === high ? 9 << (4 * low) : (1 << (4 * low)) + (1 << (4 * high));
const CENSUS = totalsTable(censusOfTile);
const TILE_CENSUS = Int32Array.from(TILES, censusOfTile);
const [TILE_BITS, DOUBLE_BITS] = [0x7777777, 0x8888888];

/** Bit n is set if the census has a tile with the number n. */
function numbersIn(census: number): number {
  const fours = (((census & TILE_BITS) + TILE_BITS) & DOUBLE_BITS) >> 3;
  const twos = (fours | (fours >> 3)) & 0x3030303;
  const halves = (twos | (twos >> 6)) & 0xf000f;
  return (halves | (halves >> 12)) & 127;
}

/** By the bits of `numbersIn`: the tiles that show one of the numbers. */
const TILES_SHOWING = Int32Array.from(range(128), (numbers) =>
  suitsOf(range(HIGHEST_NUMBER + 1).filter((number) => (numbers >> number) & 1)),
);

const SUIT_STATES = 4 * 5 * 3;
/** By a number's four bits in the tiles kept and in those unseen: how many of each, and where its double is. */
const SUIT_STATE = Uint8Array.from(range(256), (bits) => {
  const [kept, unseen] = [bits >> 4, bits & 15];
  return (Math.min(3, kept & 7) * 5 + Math.min(4, unseen & 7)) * 3 + (kept & 8 ? 1 : unseen & 8 ? 2 : 0);
});

/**
 * Writes, for each play in turn, the indexes of its `FEATURES_A_PLAY` weights. Master spends most of its time here,
 * so tables and bits stand in for branches.
 */
export function describe(sight: Sight, plays: Int32Array, count: number, features: Int32Array): void {
  const { hand, unseen, possible, theirCount, isLead } = sight;
  const own = OWN_BAND[sizeOf(hand) - 1] ?? 0;
  const theirs = THEIR_BAND[theirCount] ?? 0;
  const boneyard = BONEYARD_BAND[sizeOf(unseen) - theirCount] ?? 0;
  const suits = SUIT + (boneyard === 0 ? 8 * SUIT_STATES : 0);
  const possibleCount = sizeOf(possible);
  const lighterBy = Math.floor((theirCount * penaltyOf(possible)) / possibleCount) - penaltyOf(hand);
  const handCensus = totalOf(CENSUS, hand);
  const unseenCensus = totalOf(CENSUS, unseen);
  const lacked = ~numbersIn(totalOf(CENSUS, possible));

  for (let place = 0, at = 0; place < count; place++) {
    const play = plays[place] ?? 0;
    const tile = tileOf(play);
    const shown = shownBy(play);
    const other = otherEndOf(play);
    const covered = pipsAt(tile) - shown;
    const kept = hand ^ (1 << tile);
    const census = handCensus - (TILE_CENSUS[tile] ?? 0);
    const numbers = numbersIn(census);
    const shownTiles = TILES_SHOWING[1 << shown] ?? 0;
    const otherTiles = TILES_SHOWING[1 << other] ?? 0;
    const fitting = shownTiles | otherTiles;
    const alike = ((1 << shown) >> other) & 1;
    const holdsShown = (numbers >> shown) & 1;
    const holdsOther = (numbers >> other) & 1;
    const joinsEnds = ((0 - (kept & shownTiles & otherTiles)) >>> 31) & ~alike;
    const endsHeld = holdsShown + holdsOther + joinsEnds;
    const followUps = countBits(kept & fitting);
    const outstanding = countBits(unseen & fitting);
    const replies = countBits(possible & fitting);
    const stuck = STUCK_BAND[(possibleCount * MOST_PLAYS + replies) * COUNTS + theirCount] ?? 0;
    const unguarded = (shownTiles & (holdsOther - 1)) | (otherTiles & (holdsShown - 1));
    const killingReplies = countBits(possible & unguarded & (TILES_SHOWING[numbers ^ 127] ?? 0));
    const lacks = ((lacked >> shown) & 1) + 2 * ((lacked >> other) & 1) + 4 * ((lacked >> covered) & 1);
    const margin = Math.max(0, Math.min(10, ((lighterBy + pipsAt(tile) + 27) / 5) | 0));

    const isDouble = covered === shown;
    const second = isDouble ? other : covered;
    const firstRole = isDouble ? DOUBLED + alike : isLead ? LED : SHOWN + alike;
    const secondRole = isDouble ? BESIDE_A_DOUBLE : isLead ? LED : COVERED + (((1 << covered) >> other) & 1);
    const firstBits = (((census >> (4 * shown)) & 15) << 4) | ((unseenCensus >> (4 * shown)) & 15);
    const secondBits = (((census >> (4 * second)) & 15) << 4) | ((unseenCensus >> (4 * second)) & 15);
    features[at++] = suits + firstRole * SUIT_STATES + (SUIT_STATE[firstBits] ?? 0);
    features[at++] = suits + secondRole * SUIT_STATES + (SUIT_STATE[secondBits] ?? 0);
    features[at++] = TILE + tile * 5 + (isLead ? 4 : theirs);
    features[at++] = BLOCK + (boneyard * 7 + stuck) * 5 + (UP_TO_4[outstanding] ?? 0);
    features[at++] = RACE + (theirs * 4 + endsHeld) * 7 + stuck;
    features[at++] = LACKS + boneyard * 8 + lacks;
    features[at++] = SPREAD + own * 8 + countBits(numbers);
    features[at++] = FOLLOW_UPS + (own * 4 + endsHeld) * 4 + (UP_TO_3[followUps] ?? 0);
    features[at++] = DANGER + (boneyard * 3 + (own >> 1)) * 5 + (UP_TO_4[killingReplies] ?? 0);
    features[at++] = FISH + ((UP_TO_2[followUps] ?? 0) * 4 + (UP_TO_3[outstanding] ?? 0)) * 11 + margin;
    features[at++] =
      KEPT_DOUBLES + (own * 4 + (UP_TO_3[countBits(census & DOUBLE_BITS)] ?? 0)) * 2 + (kept & LONE_BLANK);
  }
}
