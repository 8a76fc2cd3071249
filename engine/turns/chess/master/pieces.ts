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
import { A_FILE, ahead, bitOf, DARK_SQUARES, firstSquareIn, H_FILE, halfOf, ringOf, sizeOf } from './sets.js';
import { ANY, ranksAhead, SEVERAL, type Survey } from './survey.js';
import {
  ATTACKED_BY_LESSER,
  BEHIND_PAWN,
  BISHOP_PAIR,
  BISHOP_REACH,
  HANGING,
  HARASSED,
  KICKABLE,
  KNIGHT_REACH,
  MATERIAL,
  OUTPOST,
  PAWN_ON_BISHOPS_SHADE,
  QUEEN_REACH,
  ROOK_FILE,
  ROOK_REACH,
  STEPS_FROM_KING,
  TERRITORY,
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
  survey.add(side, MATERIAL + kind - PAWN, 1);
  survey.addPlace(side, kind, square);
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
}

/** The threats to a side in one half of the board. Needs every piece's attacks to be noted. */
export function weighThreats(survey: Survey, side: number, half: number): void {
  const enemy = side ^ 1;
  const attacked =
    survey.men(side, ANY, half) & ~survey.men(side, KING, half) & survey.attacks(enemy, ANY, half);
  if (attacked === 0) return;
  const pawns = survey.men(side, PAWN, half);
  const hanging = attacked & ~survey.attacks(side, ANY, half);
  if (hanging & pawns) survey.add(side, HANGING, sizeOf(hanging & pawns, 0));
  if (hanging & ~pawns) survey.add(side, HANGING + 1, sizeOf(hanging & ~pawns, 0));
  const harassed = attacked & ~survey.attacks(side, PAWN, half) & ~survey.attacks(enemy, PAWN, half);
  if (harassed & pawns) survey.add(side, HARASSED, sizeOf(harassed & pawns, 0));
  if (!(attacked & ~pawns)) return;

  const minors = survey.men(side, KNIGHT, half) | survey.men(side, BISHOP, half);
  if (harassed & minors) survey.add(side, HARASSED + 1, sizeOf(harassed & minors, 0));
  if (harassed & ~(pawns | minors)) survey.add(side, HARASSED + 2, sizeOf(harassed & ~(pawns | minors), 0));
  let lesser = survey.attacks(enemy, PAWN, half);
  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    if (kind === ROOK) lesser |= survey.attacks(enemy, KNIGHT, half) | survey.attacks(enemy, BISHOP, half);
    if (kind === QUEEN) lesser |= survey.attacks(enemy, ROOK, half);
    const targets = lesser & survey.men(side, kind, half);
    if (targets) survey.add(side, ATTACKED_BY_LESSER + kind - KNIGHT, sizeOf(targets, 0));
  }
}

/** Where a side's pawns can step without being lost at once. */
const safeSteps = (survey: Survey, side: number, half: number): number =>
  ahead(side, half, survey.men(side, PAWN, 0), survey.men(side, PAWN, 1)) &
  ~(survey.occupied(half) | survey.attacks(side ^ 1, PAWN, half)) &
  (survey.attacks(side, ANY, half) | ~survey.attacks(side ^ 1, ANY, half));

/** Needs every piece's attacks to be noted. */
export function weighKicks(survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const low = safeSteps(survey, enemy, 0);
  const high = safeSteps(survey, enemy, 1);
  for (let half = 0; half < 2; half++) {
    const faced = ahead(enemy, half, low, high);
    const pieces = survey.men(side, ANY, half) & ~survey.men(side, PAWN, half);
    const kicked = pieces & (((faced & ~A_FILE) >>> 1) | ((faced & ~H_FILE) << 1));
    if (kicked) survey.add(side, KICKABLE, sizeOf(kicked, 0));
  }
}

/** Needs every piece's attacks to be noted. */
export function weighTerritory(survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const half = enemy;
  const outnumbered =
    survey.attacks(side, SEVERAL, half) &
    ~(survey.attacks(enemy, SEVERAL, half) | survey.attacks(enemy, PAWN, half));
  const uncontested = survey.attacks(side, ANY, half) & ~survey.attacks(enemy, ANY, half);
  survey.add(side, TERRITORY, sizeOf(outnumbered | uncontested, 0));
}
