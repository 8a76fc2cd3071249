import type { Board } from '../board.js';
import {
  BISHOP,
  EMPTY,
  fileOf,
  forwardFor,
  isOnBoard,
  KING,
  kindOf,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  rankFor,
  rankOf,
  ROOK,
  shadeOf,
  squareAt,
} from '../codes.js';
import { bearsOn, firstStepOf, STEPS, stepsEndOf } from '../lines.js';
import { BY_PAWN, ranksAhead, type Survey } from './survey.js';
import {
  ATTACKED_BY_LESSER,
  BEHIND_PAWN,
  BISHOP_REACH,
  HANGING,
  KNIGHT_REACH,
  OUTPOST,
  PAWN_ON_BISHOPS_SHADE,
  QUEEN_REACH,
  ROOK_FILE,
  ROOK_REACH,
} from './terms.js';

const BY_MINOR = (1 << KNIGHT) | (1 << BISHOP);
/** These three are by kind. */
const REACH = Int16Array.of(0, 0, KNIGHT_REACH, BISHOP_REACH, ROOK_REACH, QUEEN_REACH);
const LESSER = Uint8Array.of(0, 0, BY_PAWN, BY_PAWN, BY_PAWN | BY_MINOR, BY_PAWN | BY_MINOR | (1 << ROOK));
/** The kinds of its own side that a piece sees through, as a battery. */
const SEES_THROUGH = Uint8Array.of(0, 0, 0, 1 << QUEEN, (1 << QUEEN) | (1 << ROOK), 0);

const inland = (line: number): number => Math.min(6, Math.max(1, line));
/** The middle of the nine squares that make a king's quarters, even at the edge. */
export const quartersOf = (king: number): number => squareAt(inland(fileOf(king)), inland(rankOf(king)));

/** Weighs a knight, bishop, rook or queen, and notes what it attacks. */
export function weighPiece(board: Board, survey: Survey, side: number, from: number, kind: number): void {
  const enemy = side ^ 1;
  const quarters = quartersOf(board.kingOf(enemy));
  const fixtures = ((1 << PAWN) | (1 << KING)) << (8 * side);
  const clear = kind === KNIGHT ? 0 : (1 << EMPTY) | ((SEES_THROUGH[kind] ?? 0) << (8 * side));
  let reach = 0;
  let pressure = 0;
  for (let index = firstStepOf(kind), end = stepsEndOf(kind); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let to = from + step; isOnBoard(to); to += step) {
      const met = 1 << board.pieceAt(to);
      survey.noteAttack(side, to, kind);
      if (!(met & fixtures) && !(survey.attackersOf(enemy, to) & BY_PAWN)) reach++;
      if (to === quarters || bearsOn(KING, quarters, to)) pressure++;
      if (!(met & clear)) break;
    }
  }
  survey.add(side, (REACH[kind] ?? 0) + reach);
  if (pressure > 0) survey.notePressure(side, kind, pressure);

  if (kind <= BISHOP) weighMinor(board, survey, side, from, kind);
  else if (kind === ROOK && !survey.pawnsOn(side, fileOf(from)))
    survey.add(side, ROOK_FILE + (survey.pawnsOn(enemy, fileOf(from)) ? 1 : 0));
}

function weighMinor(board: Board, survey: Survey, side: number, square: number, kind: number): void {
  const rank = rankFor(side, square);
  const canBeChased = survey.pawnsBeside(side ^ 1, fileOf(square)) & ranksAhead(side, square);
  if (rank >= 3 && !canBeChased && survey.attackersOf(side, square) & BY_PAWN)
    survey.add(side, OUTPOST + kind - KNIGHT);
  if (rank < 4 && board.pieceAt(square + forwardFor(side)) === pieceOf(side, PAWN))
    survey.add(side, BEHIND_PAWN + kind - KNIGHT);
  if (kind === BISHOP) survey.add(side, PAWN_ON_BISHOPS_SHADE, survey.pawnsOnShade(side, shadeOf(square)));
}

/** For anything but the king. Needs every piece's attacks to be noted. */
export function weighThreats(board: Board, survey: Survey, side: number, square: number): void {
  const attackers = survey.attackersOf(side ^ 1, square);
  if (attackers === 0) return;
  const kind = kindOf(board.pieceAt(square));
  if (attackers & (LESSER[kind] ?? 0)) survey.add(side, ATTACKED_BY_LESSER + kind - KNIGHT);
  if (survey.attackersOf(side, square) === 0) survey.add(side, HANGING + (kind === PAWN ? 0 : 1));
}
