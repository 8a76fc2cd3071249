import {
  BLACK,
  CASTLE,
  DOUBLE_STEP,
  EMPTY,
  EN_PASSANT,
  forwardFor,
  fromOf,
  isOnBoard,
  KING,
  kindOf,
  kingHome,
  longRight,
  moveOf,
  NO_MOVE,
  NOWHERE,
  PAWN,
  pieceOf,
  promotionOf,
  shortRight,
  sideOf,
  SQUARE_SPACE,
  toOf,
  WHITE,
} from './codes.js';
import { bearsOn, directionOf, slides } from './lines.js';
import { Occupancy } from './occupancy.js';
import {
  BLACK_TO_MOVE,
  castlingFeature,
  enPassantFeature,
  HIGH_HALVES,
  LOW_HALVES,
  pieceFeature,
} from './zobrist.js';

/** How many moves may be made before the first is unmade. */
export const MAX_PLY = 64;
const UNDO_FIELDS = 4;
const MEN_A_SIDE = 16;
/** The men are in three parts: White's pieces, Black's pieces, and all the pawns. */
export const PARTS = 3;
const PAWNS = 2;

/** The castling rights that end when a move leaves or reaches a square. */
const RIGHTS_LOST = new Uint8Array(SQUARE_SPACE);
for (const side of [WHITE, BLACK]) {
  RIGHTS_LOST[kingHome(side)] = shortRight(side) | longRight(side);
  RIGHTS_LOST[kingHome(side) + 3] = shortRight(side);
  RIGHTS_LOST[kingHome(side) - 4] = longRight(side);
}

const castlingRookOf = (move: number): number => toOf(move) + (toOf(move) > fromOf(move) ? 1 : -2);
const squarePassedBy = (move: number): number => (fromOf(move) + toOf(move)) >> 1;

/** A position that is changed in place. Making and unmaking a move allocates nothing. */
export class Board {
  side = WHITE;
  castling = 0;
  /** The square that a pawn has just passed, and only if it can legally be taken there. */
  enPassant = NOWHERE;
  /** Plies since the last capture or pawn move. */
  quietPlies = 0;
  keyLow = 0;
  keyHigh = 0;
  readonly occupancy = new Occupancy();

  private readonly squares = new Uint8Array(SQUARE_SPACE);
  /** The occupied squares, White's and then Black's, in no order. */
  private readonly men = new Uint8Array(2 * MEN_A_SIDE);
  private readonly menEnds = Uint8Array.of(0, MEN_A_SIDE);
  /** Where each occupied square stands in `men`. */
  private readonly slots = new Uint8Array(SQUARE_SPACE);
  private readonly counts = new Uint8Array(16);
  private readonly partKeys = new Int32Array(PARTS);
  private readonly kings = new Uint8Array(2);
  private readonly undo = new Int16Array(MAX_PLY * UNDO_FIELDS);
  private undoEnd = 0;

  /** 53 bits of the Zobrist key, which a JSON number holds exactly. Equal for positions that repeat. */
  get key(): number {
    return (this.keyHigh >>> 11) * 0x1_0000_0000 + (this.keyLow >>> 0);
  }

  /** Stands for where one part of the men is. */
  keyOfPart(part: number): number {
    return this.partKeys[part] ?? 0;
  }

  pieceAt(square: number): number {
    return this.squares[square] ?? EMPTY;
  }

  /** A side's pieces stand on `squareIn(slot)`, for each slot from `firstSlot` up to `slotsEnd`. */
  firstSlot(side: number): number {
    return side * MEN_A_SIDE;
  }

  slotsEnd(side: number): number {
    return this.menEnds[side] ?? 0;
  }

  squareIn(slot: number): number {
    return this.men[slot] ?? 0;
  }

  /** With the king. */
  menOf(side: number): number {
    return this.slotsEnd(side) - this.firstSlot(side);
  }

  count(side: number, kind: number): number {
    return this.counts[pieceOf(side, kind)] ?? 0;
  }

  kingOf(side: number): number {
    return this.kings[side] ?? 0;
  }

  /** The piece that a move would take. */
  victimOf(move: number): number {
    return move & EN_PASSANT ? pieceOf(this.side ^ 1, PAWN) : this.pieceAt(toOf(move));
  }

  /** Whether nothing stands between two squares of one line. */
  isClearBetween(from: number, to: number): boolean {
    const step = directionOf(from, to);
    let square = from + step;
    while (square !== to && this.squares[square] === EMPTY) square += step;
    return square === to;
  }

  /** Whether a piece would attack `to` if it stood on `from`. */
  attacks(piece: number, from: number, to: number): boolean {
    return bearsOn(piece, from, to) && (!slides(kindOf(piece)) || this.isClearBetween(from, to));
  }

  isAttacked(square: number, by: number): boolean {
    for (let slot = this.firstSlot(by), end = this.slotsEnd(by); slot < end; slot++) {
      const from = this.squareIn(slot);
      if (this.attacks(this.pieceAt(from), from, square)) return true;
    }
    return false;
  }

  inCheck(): boolean {
    return this.isAttacked(this.kingOf(this.side), this.side ^ 1);
  }

  /** Whether the mover's king is safe after a move, found by trying it. */
  isSafeAfter(move: number): boolean {
    const { side } = this;
    const taken = this.movePieces(move);
    const safe = !this.isAttacked(this.kingOf(side), side ^ 1);
    this.restorePieces(move, taken);
    return safe;
  }

  /** Sets a piece on an empty square. */
  put(square: number, piece: number): void {
    const side = sideOf(piece);
    const slot = this.slotsEnd(side);
    this.menEnds[side] = slot + 1;
    this.counts[piece] = (this.counts[piece] ?? 0) + 1;
    this.seat(square, piece, slot);
  }

  /** Completes the set-up of a new board, once its pieces are put. */
  begin(side: number, castling: number, enPassant: number, quietPlies: number): void {
    if (side !== this.side) this.switchSide();
    this.setCastling(castling);
    if (enPassant !== NOWHERE) this.offerEnPassant(enPassant);
    this.quietPlies = quietPlies;
  }

  /** Makes a legal move, or passes the turn for `NO_MOVE`. */
  make(move: number): void {
    const { undo, undoEnd } = this;
    undo[undoEnd] = this.castling;
    undo[undoEnd + 1] = this.enPassant;
    undo[undoEnd + 2] = this.quietPlies;
    this.undoEnd += UNDO_FIELDS;
    this.setEnPassant(NOWHERE);
    if (move === NO_MOVE) {
      this.quietPlies = 0;
      return this.switchSide();
    }
    const from = fromOf(move);
    const isPawn = kindOf(this.pieceAt(from)) === PAWN;
    const taken = this.movePieces(move);
    undo[undoEnd + 3] = taken;
    this.quietPlies = isPawn || taken !== EMPTY ? 0 : this.quietPlies + 1;
    this.setCastling(this.castling & ~((RIGHTS_LOST[from] ?? 0) | (RIGHTS_LOST[toOf(move)] ?? 0)));
    this.switchSide();
    if (move & DOUBLE_STEP) this.offerEnPassant(squarePassedBy(move));
  }

  /** Takes back `move`, which must be the last one made. */
  unmake(move: number): void {
    const { undo } = this;
    const first = (this.undoEnd -= UNDO_FIELDS);
    this.switchSide();
    this.setCastling(undo[first] ?? 0);
    this.setEnPassant(undo[first + 1] ?? NOWHERE);
    this.quietPlies = undo[first + 2] ?? 0;
    if (move !== NO_MOVE) this.restorePieces(move, undo[first + 3] ?? EMPTY);
  }

  /** Returns the piece taken. */
  private movePieces(move: number): number {
    const to = toOf(move);
    const taken = this.victimOf(move);
    if (taken !== EMPTY) this.remove(this.squareTakenBy(move));
    this.shift(fromOf(move), to);
    if (promotionOf(move)) this.replace(to, promotionOf(move));
    if (move & CASTLE) this.shift(castlingRookOf(move), squarePassedBy(move));
    return taken;
  }

  private restorePieces(move: number, taken: number): void {
    const to = toOf(move);
    if (move & CASTLE) this.shift(squarePassedBy(move), castlingRookOf(move));
    if (promotionOf(move)) this.replace(to, PAWN);
    this.shift(to, fromOf(move));
    if (taken !== EMPTY) this.put(this.squareTakenBy(move), taken);
  }

  private squareTakenBy(move: number): number {
    return move & EN_PASSANT ? toOf(move) - forwardFor(this.side) : toOf(move);
  }

  // A capture that cannot be made must not count, or a repeated position would pass for a new one.
  private offerEnPassant(passed: number): void {
    const pawn = passed - forwardFor(this.side);
    for (let from = pawn - 1; from <= pawn + 1; from += 2) {
      if (!isOnBoard(from) || this.pieceAt(from) !== pieceOf(this.side, PAWN)) continue;
      if (this.isSafeAfter(moveOf(from, passed) | EN_PASSANT)) return this.setEnPassant(passed);
    }
  }

  private seat(square: number, piece: number, slot: number): void {
    this.squares[square] = piece;
    this.slots[square] = slot;
    this.men[slot] = square;
    if (kindOf(piece) === KING) this.kings[sideOf(piece)] = square;
    this.togglePiece(piece, square);
  }

  /** Empties a square, and returns the piece that stood there. */
  private lift(square: number): number {
    const piece = this.pieceAt(square);
    this.squares[square] = EMPTY;
    this.togglePiece(piece, square);
    return piece;
  }

  private shift(from: number, to: number): void {
    this.seat(to, this.lift(from), this.slots[from] ?? 0);
  }

  private remove(square: number): void {
    const piece = this.lift(square);
    const last = this.slotsEnd(sideOf(piece)) - 1;
    const slot = this.slots[square] ?? 0;
    this.slots[this.squareIn(last)] = slot;
    this.men[slot] = this.squareIn(last);
    this.menEnds[sideOf(piece)] = last;
    this.counts[piece] = (this.counts[piece] ?? 0) - 1;
  }

  private replace(square: number, kind: number): void {
    this.remove(square);
    this.put(square, pieceOf(this.side, kind));
  }

  private switchSide(): void {
    this.side ^= 1;
    this.toggle(BLACK_TO_MOVE);
  }

  private setCastling(rights: number): void {
    if (rights === this.castling) return;
    this.toggle(castlingFeature(this.castling));
    this.toggle(castlingFeature((this.castling = rights)));
  }

  private setEnPassant(square: number): void {
    if (this.enPassant !== NOWHERE) this.toggle(enPassantFeature(this.enPassant));
    if (square !== NOWHERE) this.toggle(enPassantFeature(square));
    this.enPassant = square;
  }

  private togglePiece(piece: number, square: number): void {
    const feature = pieceFeature(piece, square);
    const part = kindOf(piece) === PAWN ? PAWNS : sideOf(piece);
    this.partKeys[part] = this.keyOfPart(part) ^ (LOW_HALVES[feature] ?? 0);
    this.toggle(feature);
    this.occupancy.toggle(piece, square);
  }

  private toggle(feature: number): void {
    this.keyLow ^= LOW_HALVES[feature] ?? 0;
    this.keyHigh ^= HIGH_HALVES[feature] ?? 0;
  }
}
