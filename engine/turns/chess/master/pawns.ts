import { countBits } from '../../../core/bits.js';
import type { Board } from '../board.js';
import {
  BLACK,
  EMPTY,
  fileOf,
  forwardFor,
  isOnBoard,
  kindOf,
  KING,
  PAWN,
  rankFor,
  rankOf,
  ROOK,
  sideOf,
  squareAt,
  WHITE,
} from '../codes.js';
import { depthOf, kingSteps } from '../distances.js';
import { weighShelter } from './king.js';
import { SUM_WORDS, type Network } from './network.js';
import { firstSquareIn, include } from './sets.js';
import { ANY, ranksAhead, type Survey } from './survey.js';
import {
  ABREAST,
  ALWAYS,
  BACKWARD,
  CANDIDATE,
  DOUBLED,
  ISOLATED,
  MATERIAL,
  OPPOSITE_WINGS,
  PASSED,
  PASSED_BACKING,
  PASSED_BLOCKED,
  PASSED_ENEMY_KING_STEPS,
  PASSED_FREE,
  PASSED_OWN_KING_STEPS,
  PASSED_WITH_NEIGHBOUR,
  RAMMED,
  STEPS_TO_LOOSE_PAWN,
  SUPPORTED,
  UNSTOPPABLE,
} from './terms.js';

/** A king further off than this is simply far away. */
const FAR = 5;

const ENTRY_BITS = 12;
// An entry holds the four halves of the two sides' pawns, and then these.
const KINGS = 4;
const PASSED_SET = 6;
const FIELDS = 8;

/** Weighs pawns and kings. They move seldom, so what depends on them alone is remembered. */
export class Pawns {
  /** Sixteen bits that stand for the pawns last weighed. */
  key = 0;
  private entry = 0;
  private readonly entries = new Int32Array(FIELDS << ENTRY_BITS);
  private readonly knownSums = new Float64Array(SUM_WORDS << ENTRY_BITS);

  /** Starts the network's sums, with an empty survey. */
  weigh(board: Board, survey: Survey, network: Network): void {
    const { knownSums } = this;
    const { sums } = network;
    const isKnown = this.lookUp(board, survey);
    const first = (this.entry / FIELDS) * SUM_WORDS;
    for (let word = 0; word < SUM_WORDS; word++) sums[word] = isKnown ? (knownSums[first + word] ?? 0) : 0;
    if (isKnown) return;
    this.countAfresh(board, survey);
    network.absorb(survey);
    for (let word = 0; word < SUM_WORDS; word++) knownSums[first + word] = sums[word] ?? 0;
  }

  /** Also notes the passed pawns. */
  countAfresh(board: Board, survey: Survey): void {
    const { entries, entry } = this;
    entries[entry + PASSED_SET] = entries[entry + PASSED_SET + 1] = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      survey.add(side, ALWAYS, 1);
      survey.add(side, MATERIAL, board.count(side, PAWN));
      survey.addPlace(side, KING, board.kingOf(side));
      weighShelter(survey, side, board.kingOf(side));
      if (wingOf(board.kingOf(side)) !== wingOf(board.kingOf(side ^ 1))) survey.add(side, OPPOSITE_WINGS, 1);
      let [guardSteps, raidSteps] = [FAR, FAR];
      for (let half = 0; half < 2; half++) {
        for (let left = survey.men(side, PAWN, half); left !== 0; left &= left - 1) {
          const square = firstSquareIn(left, half);
          if (!survey.isAttacked(square, side, PAWN)) {
            guardSteps = Math.min(guardSteps, kingSteps(board.kingOf(side), square));
            raidSteps = Math.min(raidSteps, kingSteps(board.kingOf(side ^ 1), square));
          }
          if (!weighPawn(survey, side, square)) continue;
          weighEscort(board, survey, side, square);
          include(entries, (entry + PASSED_SET) >> 1, square);
        }
      }
      survey.add(side, STEPS_TO_LOOSE_PAWN, FAR - guardSteps);
      survey.add(side ^ 1, STEPS_TO_LOOSE_PAWN + 1, FAR - raidSteps);
    }
  }

  /** Needs every piece's attacks to be noted. */
  weighPaths(board: Board, survey: Survey): void {
    for (let half = 0; half < 2; half++)
      for (let left = this.entries[this.entry + PASSED_SET + half] ?? 0; left !== 0; left &= left - 1)
        weighPath(board, survey, firstSquareIn(left, half));
  }

  /** Claims the position's entry, and says whether it was its own already. */
  private lookUp(board: Board, survey: Survey): boolean {
    const { entries } = this;
    let key = 0;
    for (let word = 0; word < 4; word++) {
      key = Math.imul(key ^ survey.men(word >> 1, PAWN, word & 1), 0x9e37_79b1 | 0);
      key ^= key >>> 15;
    }
    this.key = key & 0xffff;
    const kings = (board.kingOf(WHITE) << 8) | board.kingOf(BLACK);
    const entry = (this.entry = (Math.imul(key ^ kings, 0x2c1b_3c6d) >>> (32 - ENTRY_BITS)) * FIELDS);
    let isKnown = entries[entry + KINGS] === kings;
    for (let word = 0; word < 4; word++) {
      const pawns = survey.men(word >> 1, PAWN, word & 1);
      if (entries[entry + word] !== pawns) isKnown = false;
      entries[entry + word] = pawns;
    }
    entries[entry + KINGS] = kings;
    return isKnown;
  }
}

const wingOf = (king: number): number => fileOf(king) >> 2;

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
  if (survey.pawnsOn(enemy, file) & (1 << rankOf(square + forwardFor(side))))
    survey.add(side, RAMMED + (depthOf(file) >> 1), 1);
  if (isDoubled || opposed) return false;
  const sentries = countBits(survey.pawnsBeside(enemy, file) & ahead);
  if (sentries > 0 && countBits(neighbours & ~ahead) >= sentries) survey.add(side, CANDIDATE + rank, 1);
  if (sentries === 0 && neighbours & ((7 << rankOf(square)) >> 1))
    survey.add(side, PASSED_WITH_NEIGHBOUR + rank, 1);
  return sentries === 0;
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
  let behind = square - forwardFor(side);
  while (isOnBoard(behind) && board.pieceAt(behind) === EMPTY) behind -= forwardFor(side);
  if (isOnBoard(behind) && kindOf(board.pieceAt(behind)) === ROOK)
    survey.add(side, PASSED_BACKING + (sideOf(board.pieceAt(behind)) ^ side), rank);
  if (survey.isAttacked(next, side, ANY)) survey.add(side, PASSED_BACKING + 2, rank);
  if (board.pieceAt(next) !== EMPTY) return survey.add(side, PASSED_BLOCKED + rank, 1);
  if (!survey.isAttacked(next, enemy, ANY)) survey.add(side, PASSED_FREE + rank, 1);

  if (board.menOf(enemy) > board.count(enemy, PAWN) + 1) return;
  const goal = squareAt(fileOf(square), 7 * enemy);
  const chase = kingSteps(board.kingOf(enemy), goal) - (board.side === enemy ? 1 : 0);
  if (chase > 7 - Math.max(rank, 2)) survey.add(side, UNSTOPPABLE, 1);
}
