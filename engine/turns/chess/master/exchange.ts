import { lowestBit } from '../../../core/bits.js';
import type { Board } from '../board.js';
import {
  CASTLE,
  EMPTY,
  EN_PASSANT,
  fromOf,
  KING,
  kindOf,
  promotionOf,
  SQUARE_SPACE,
  toOf,
} from '../codes.js';
import { bearsOn, directionOf, slides } from '../lines.js';

/** Knight and bishop are alike here, so that trading one for the other never counts as a loss. */
const PRICES = Int16Array.of(0, 100, 325, 325, 500, 975, 20_000);
export const priceOf = (piece: number): number => PRICES[kindOf(piece)] ?? 0;

/** The squares whose pieces have joined the exchange hold its number, so nothing needs clearing. */
const joined = new Float64Array(SQUARE_SPACE);
let exchange = 0;

/** A bit for each slot of a side whose piece would attack `target` with nothing in between. */
function slotsBearingOn(board: Board, side: number, target: number): number {
  let slots = 0;
  for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
    const from = board.squareIn(slot);
    if (bearsOn(board.pieceAt(from), from, target)) slots |= 1 << slot;
  }
  return slots;
}

function isOpen(board: Board, from: number, target: number): boolean {
  const step = directionOf(from, target);
  let square = from + step;
  while (square !== target && (board.pieceAt(square) === EMPTY || joined[square] === exchange))
    square += step;
  return square === target;
}

/** The square of the cheapest piece of `side` that can still take on `target`, or -1. */
function cheapestTaker(board: Board, slots: number, side: number, target: number): number {
  let cheapest = -1;
  let cheapestKind = KING + 1;
  for (let left = slots & (0xffff << board.firstSlot(side)); left !== 0; left &= left - 1) {
    const from = board.squareIn(lowestBit(left));
    const kind = kindOf(board.pieceAt(from));
    if (kind >= cheapestKind || joined[from] === exchange) continue;
    if (slides(kind) && !isOpen(board, from, target)) continue;
    cheapest = from;
    cheapestKind = kind;
  }
  return cheapest;
}

/** Whether a move gains at least `wanted` once both sides have taken on its square for as long as it pays. */
export function gainsAtLeast(board: Board, move: number, wanted: number): boolean {
  if (move & (CASTLE | EN_PASSANT)) return wanted <= 0;
  const target = toOf(move);
  const promotion = promotionOf(move);
  const mover = board.pieceAt(fromOf(move));
  // The mover's surplus over what is wanted, with the piece that now stands on the square still safe.
  let surplus =
    priceOf(board.pieceAt(target)) - wanted + (promotion ? priceOf(promotion) - priceOf(mover) : 0);
  let atStake = priceOf(promotion || mover);
  if (surplus < 0) return false;
  if (surplus >= atStake) return true;

  joined[fromOf(move)] = ++exchange;
  let slots = 0;
  for (let side = board.side ^ 1, turn = 0; ; side ^= 1, turn++) {
    const isMover = side === board.side;
    if (turn < 2) slots |= slotsBearingOn(board, side, target);
    const from = cheapestTaker(board, slots, side, target);
    if (from < 0) return !isMover;
    surplus += isMover ? atStake : -atStake;
    if (surplus >= 0 !== isMover) return !isMover;
    joined[from] = exchange;
    atStake = priceOf(board.pieceAt(from));
  }
}
