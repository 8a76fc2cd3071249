import { range } from '../../../core/lists.js';

// Where each family of terms begins among the weights. A term is counted for each side in turn.

let used = 0;
const claim = (size: number): number => (used += size) - size;

/** Each man and each king, by the pieces on the board. */
export const MEN = claim(25);
export const CROWNED = claim(25);
export const FIRST_KING = claim(25);
/** The rows that the men have advanced, by the pieces on the board and whether any is a king. */
export const ADVANCE = claim(2 * 25);
/** How unevenly the men stand on the two wings. */
export const LOPSIDED = claim(13);
/** Men on the home row, by whether the other side has a king yet. */
export const GUARDS = claim(2);
/** Having the move, by the pieces on the board. */
export const TURN = claim(25);
/** Having the move and the opposition with equal numbers, by that number. */
export const OPPOSITION = claim(13);
/** Small armies: up to five men and three kings against the like. */
export const ARMIES = claim(24 * 24);
/** Men's steps that offer no capture, up to 7; by whose move it is and the men, in threes. */
export const SAFE_STEPS = claim(2 * 5 * 8);
/** Men that cannot step at all. */
export const STUCK = claim(13);
/** The steps, up to 4, in which a man can crown unopposed; by whose move it is and who has a king. */
export const RUNAWAY = claim(2 * 4 * 4);
/** A king's square, by whether its side has fewer pieces, as many or more. */
export const KING_SQUARE = claim(3 * 32);
/** The squares that a king can reach out of harm's way, up to 7, by the same. */
export const KING_ROOM = claim(3 * 8);
/** A short king's steps to the nearest foe, with fewer pieces or as many. */
export const KING_RANGE = claim(2 * 8);
/** The men on six squares, three rows by four files, at each of nine places. */
export const PATTERNS = claim(9 * 729);

export const TERM_COUNT = used;

/** Three rows of own men in bits 0x333 and of foes in 0xccc, as a number in base 3. */
export const PATTERN_NUMBERS = Uint16Array.from(range(0x1000), (bits) =>
  [0, 1, 4, 5, 8, 9].reduce((number, bit) => 3 * number + ((bits >> bit) & 1 || (bits >> (bit + 1)) & 2), 0),
);
