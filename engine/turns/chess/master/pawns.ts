import type { Board } from '../board.js';
import {
  BLACK,
  EMPTY,
  fileOf,
  forwardFor,
  KING,
  PAWN,
  rankFor,
  rankOf,
  sideOf,
  squareAt,
  WHITE,
} from '../codes.js';
import { kingSteps } from '../distances.js';
import { weighShelter } from './king.js';
import { firstSquareIn, include } from './sets.js';
import { ANY, ranksAhead, type Survey } from './survey.js';
import {
  ABREAST,
  BACKWARD,
  DOUBLED,
  ISOLATED,
  MATERIAL,
  PASSED,
  PASSED_BLOCKED,
  PASSED_ENEMY_KING_STEPS,
  PASSED_FREE,
  PASSED_OWN_KING_STEPS,
  SUPPORTED,
  UNSTOPPABLE,
} from './terms.js';

/** A king further off than this is simply far away. */
const FAR = 5;

const ENTRY_BITS = 12;
// An entry holds the four halves of the two sides' pawns, and then these.
const KINGS = 4;
const TOTAL = 5;
const PASSED_SET = 6;
const FIELDS = 8;

/** Weighs pawns and kings. They move seldom, so what depends on them alone is remembered. */
export class Pawns {
  /** A hash of the pawns last weighed. */
  key = 0;
  private readonly entries = new Int32Array(FIELDS << ENTRY_BITS);

  /** Needs every piece's attacks to be noted. */
  weigh(board: Board, survey: Survey): void {
    const { entries } = this;
    let key = 0;
    for (let word = 0; word < 4; word++) {
      key = Math.imul(key ^ survey.men(word >> 1, PAWN, word & 1), 0x9e37_79b1 | 0);
      key ^= key >>> 15;
    }
    this.key = key;
    const kings = (board.kingOf(WHITE) << 8) | board.kingOf(BLACK);
    const entry = (Math.imul(key ^ kings, 0x2c1b_3c6d) >>> (32 - ENTRY_BITS)) * FIELDS;
    let isKnown = survey.counts === null && entries[entry + KINGS] === kings;
    for (let word = 0; word < 4; word++) {
      const pawns = survey.men(word >> 1, PAWN, word & 1);
      if (entries[entry + word] !== pawns) isKnown = false;
      entries[entry + word] = pawns;
    }
    entries[entry + KINGS] = kings;
    if (isKnown) survey.total = (survey.total + (entries[entry + TOTAL] ?? 0)) | 0;
    else this.weighAfresh(board, survey, entry);

    for (let half = 0; half < 2; half++)
      for (let left = entries[entry + PASSED_SET + half] ?? 0; left !== 0; left &= left - 1)
        weighPath(board, survey, firstSquareIn(left, half));
  }

  private weighAfresh(board: Board, survey: Survey, entry: number): void {
    const { entries } = this;
    const before = survey.total;
    entries[entry + PASSED_SET] = entries[entry + PASSED_SET + 1] = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      survey.add(side, MATERIAL, board.count(side, PAWN));
      survey.addPlace(side, KING, board.kingOf(side));
      weighShelter(survey, side, board.kingOf(side));
      for (let half = 0; half < 2; half++) {
        for (let left = survey.men(side, PAWN, half); left !== 0; left &= left - 1) {
          const square = firstSquareIn(left, half);
          if (!weighPawn(survey, side, square)) continue;
          weighEscort(board, survey, side, square);
          include(entries, (entry + PASSED_SET) >> 1, square);
        }
      }
    }
    entries[entry + TOTAL] = survey.total - before;
  }
}

/** Returns whether it is a passed pawn. */
function weighPawn(survey: Survey, side: number, square: number): boolean {
  const enemy = side ^ 1;
  const file = fileOf(square);
  const rank = rankFor(side, square);
  const ahead = ranksAhead(side, square);
  const neighbours = survey.pawnsBeside(side, file);
  const opposed = survey.pawnsOn(enemy, file) & ahead ? 1 : 0;
  const isDoubled = (survey.pawnsOn(side, file) & ahead) !== 0;

  survey.addPlace(side, PAWN, square);
  if (isDoubled) survey.add(side, DOUBLED, 1);
  if (survey.isAttacked(square, side, PAWN)) survey.add(side, SUPPORTED + rank, 1);
  if (neighbours & (1 << rankOf(square))) survey.add(side, ABREAST + rank, 1);
  if (neighbours === 0) survey.add(side, ISOLATED + opposed, 1);
  else if (!(neighbours & ~ahead) && survey.isAttacked(square + forwardFor(side), enemy, PAWN))
    survey.add(side, BACKWARD + opposed, 1);
  return !isDoubled && !opposed && !(survey.pawnsBeside(enemy, file) & ahead);
}

/** A passed pawn, and how near the kings are to it. */
function weighEscort(board: Board, survey: Survey, side: number, square: number): void {
  const rank = rankFor(side, square);
  const next = square + forwardFor(side);
  survey.add(side, PASSED + rank, 1);
  survey.add(side, PASSED_OWN_KING_STEPS + rank, Math.min(FAR, kingSteps(board.kingOf(side), next)));
  survey.add(side, PASSED_ENEMY_KING_STEPS + rank, Math.min(FAR, kingSteps(board.kingOf(side ^ 1), next)));
}

/** What stands in a passed pawn's way. */
function weighPath(board: Board, survey: Survey, square: number): void {
  const side = sideOf(board.pieceAt(square));
  const enemy = side ^ 1;
  const rank = rankFor(side, square);
  const next = square + forwardFor(side);
  if (board.pieceAt(next) !== EMPTY) return survey.add(side, PASSED_BLOCKED + rank, 1);
  if (!survey.isAttacked(next, enemy, ANY)) survey.add(side, PASSED_FREE + rank, 1);

  if (board.menOf(enemy) > board.count(enemy, PAWN) + 1) return;
  const goal = squareAt(fileOf(square), 7 * enemy);
  const chase = kingSteps(board.kingOf(enemy), goal) - (board.side === enemy ? 1 : 0);
  if (chase > 7 - Math.max(rank, 2)) survey.add(side, UNSTOPPABLE, 1);
}
