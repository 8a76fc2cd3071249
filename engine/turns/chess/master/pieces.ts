import type { Board } from '../board.js';
import {
  BISHOP,
  fileOf,
  forwardFor,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  rankFor,
  ROOK,
  shadeOf,
} from '../codes.js';
import { kingSteps } from '../distances.js';
import { quartersOf } from './king.js';
import { weighScreen } from './pins.js';
import { bitOf, DARK_SQUARES, firstSquareIn, halfOf, ringOf, sizeOf } from './sets.js';
import { ranksAhead, type Survey } from './survey.js';
import {
  AIMED_AT_KING,
  AIMED_AT_QUEEN,
  BEHIND_PAWN,
  BISHOP_PAIR,
  BISHOP_REACH,
  CLOSING_IN,
  ENEMY_PAWN_ON_BISHOPS_SHADE,
  KNIGHT_REACH,
  MATERIAL,
  OUTPOST,
  PAWN_ON_BISHOPS_SHADE,
  QUEEN_REACH,
  ROOK_FILE,
  ROOK_REACH,
  STEPS_FROM_KING,
} from './terms.js';

/** By kind. */
const REACH = Int16Array.of(0, 0, KNIGHT_REACH, BISHOP_REACH, ROOK_REACH, QUEEN_REACH);

/** The squares that count for a piece's freedom. */
const roomFor = (survey: Survey, side: number, half: number): number =>
  ~(survey.men(side, PAWN, half) | survey.men(side, KING, half) | survey.attacks(side ^ 1, PAWN, half));

/** A bishop sees through its own queen, and a rook through its queen and rooks, as a battery. */
const obstaclesFor = (survey: Survey, side: number, kind: number, half: number): number =>
  survey.occupied(half) ^
  (kind === QUEEN ? 0 : survey.men(side, QUEEN, half)) ^
  (kind === ROOK ? survey.men(side, ROOK, half) : 0);

const blockAround = (square: number, half: number): number =>
  ringOf(square, half) | (halfOf(square) === half ? bitOf(square) : 0);

/** Weighs a side's knights, bishops, rooks and queens, and notes what they attack. */
export function weighPieces(board: Board, survey: Survey, side: number): void {
  const { reach } = survey;
  const quarters = quartersOf(board.kingOf(side ^ 1));
  const quartersLow = blockAround(quarters, 0);
  const quartersHigh = blockAround(quarters, 1);
  const roomLow = roomFor(survey, side, 0);
  const roomHigh = roomFor(survey, side, 1);
  if (board.count(side, BISHOP) >= 2) survey.add(side, BISHOP_PAIR, 1);
  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    let leftLow = survey.men(side, kind, 0);
    let leftHigh = survey.men(side, kind, 1);
    if ((leftLow | leftHigh) === 0) continue;
    survey.add(side, MATERIAL + kind - PAWN, board.count(side, kind));
    const obstaclesLow = obstaclesFor(survey, side, kind, 0);
    const obstaclesHigh = obstaclesFor(survey, side, kind, 1);
    do {
      const square = firstSquareIn(leftLow || leftHigh, leftLow ? 0 : 1);
      if (leftLow) leftLow &= leftLow - 1;
      else leftHigh &= leftHigh - 1;
      reach.cast(kind, square, obstaclesLow, obstaclesHigh);
      const { low, high } = reach;
      survey.noteAttacks(side, kind, 0, low);
      survey.noteAttacks(side, kind, 1, high);
      survey.add(side, (REACH[kind] ?? 0) + sizeOf(low & roomLow, high & roomHigh), 1);
      if ((low & quartersLow) | (high & quartersHigh))
        survey.notePressure(side, kind, sizeOf(low & quartersLow, high & quartersHigh));
      weighPost(board, survey, side, kind, square);
    } while (leftLow | leftHigh);
  }
}

function weighPost(board: Board, survey: Survey, side: number, kind: number, square: number): void {
  const file = fileOf(square);
  survey.addPlace(side, kind, square);
  const enemyKing = board.kingOf(side ^ 1);
  survey.add(side, CLOSING_IN + kind - KNIGHT, 7 - kingSteps(square, enemyKing));
  if (kind !== KNIGHT) weighScreen(board, survey, square, enemyKing, AIMED_AT_KING);
  if ((kind === BISHOP || kind === ROOK) && board.count(side ^ 1, QUEEN) === 1) {
    const low = survey.men(side ^ 1, QUEEN, 0);
    weighScreen(
      board,
      survey,
      square,
      firstSquareIn(low || survey.men(side ^ 1, QUEEN, 1), low ? 0 : 1),
      AIMED_AT_QUEEN,
    );
  }
  if (kind === ROOK && !survey.pawnsOn(side, file))
    survey.add(side, ROOK_FILE + (survey.pawnsOn(side ^ 1, file) ? 1 : 0), 1);
  if (kind > BISHOP) return;

  survey.add(side, STEPS_FROM_KING + kind - KNIGHT, kingSteps(square, board.kingOf(side)));
  const rank = rankFor(side, square);
  if (
    rank >= 3 &&
    survey.isAttacked(square, side, PAWN) &&
    !(survey.pawnsBeside(side ^ 1, file) & ranksAhead(side, square))
  )
    survey.add(side, OUTPOST + kind - KNIGHT, 1);
  if (rank < 4 && board.pieceAt(square + forwardFor(side)) === pieceOf(side, PAWN))
    survey.add(side, BEHIND_PAWN + kind - KNIGHT, 1);
  if (kind !== BISHOP) return;
  const shade = shadeOf(square) ? ~DARK_SQUARES : DARK_SQUARES;
  survey.add(
    side,
    PAWN_ON_BISHOPS_SHADE,
    sizeOf(survey.men(side, PAWN, 0) & shade, survey.men(side, PAWN, 1) & shade),
  );
  survey.add(
    side,
    ENEMY_PAWN_ON_BISHOPS_SHADE,
    sizeOf(survey.men(side ^ 1, PAWN, 0) & shade, survey.men(side ^ 1, PAWN, 1) & shade),
  );
}
