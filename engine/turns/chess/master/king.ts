import type { Board } from '../board.js';
import { BISHOP, EMPTY, fileOf, isOnBoard, KNIGHT, QUEEN, rankOf, ROOK, sideOf, WHITE } from '../codes.js';
import { firstStepOf, STEPS, stepsEndOf } from '../lines.js';
import { quartersOf } from './pieces.js';
import { ranksAhead, SEVERAL, type Survey } from './survey.js';
import { KING_PRESSURE, QUEENLESS_PRESSURE, SAFE_CHECK, SHELTER, STORM, WEAK_BESIDE_KING } from './terms.js';

const MOST_BESIEGERS = 4;

/** The ranks from the king to the nearest of `pawns` that is not behind it, or 8. */
function gapTo(pawns: number, side: number, king: number): number {
  const facing = pawns & (ranksAhead(side, king) | (1 << rankOf(king)));
  if (facing === 0) return 8;
  const nearest = 31 - Math.clz32(side === WHITE ? facing & -facing : facing);
  return Math.abs(nearest - rankOf(king));
}

/** Needs every piece's attacks to be noted. */
export function weighKing(board: Board, survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const king = board.kingOf(side);
  const middle = fileOf(quartersOf(king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shelter = Math.min(4, gapTo(survey.pawnsOn(side, file), side, king));
    survey.add(side, SHELTER + shelter + (file === fileOf(king) ? 0 : 5));
    survey.add(side, STORM + Math.min(5, gapTo(survey.pawnsOn(enemy, file), side, king)));
  }

  const facesQueen = board.count(enemy, QUEEN) > 0;
  const besiegers = Math.min(MOST_BESIEGERS, survey.besiegersOf(enemy));
  for (let kind = KNIGHT; kind <= QUEEN && besiegers > 0; kind++) {
    const term = facesQueen ? KING_PRESSURE + kind - KNIGHT : QUEENLESS_PRESSURE;
    survey.add(side, term, besiegers * survey.pressureOf(enemy, kind));
  }
  if (!facesQueen) return;

  let weak = 0;
  for (let index = firstStepOf(QUEEN), end = stepsEndOf(QUEEN); index < end; index++) {
    const square = king + (STEPS[index] ?? 0);
    if (
      isOnBoard(square) &&
      survey.attackersOf(enemy, square) &&
      !(survey.attackersOf(side, square) & SEVERAL)
    )
      weak++;
  }
  survey.add(side, WEAK_BESIDE_KING, weak * besiegers);
  const checkers =
    (safeVisitors(board, survey, side, KNIGHT) & (1 << KNIGHT)) |
    (safeVisitors(board, survey, side, BISHOP) & ((1 << BISHOP) | (1 << QUEEN))) |
    (safeVisitors(board, survey, side, ROOK) & ((1 << ROOK) | (1 << QUEEN)));
  for (let kind = KNIGHT; kind <= QUEEN; kind++)
    if (checkers & (1 << kind)) survey.add(side, SAFE_CHECK + kind - KNIGHT);
}

/** The enemy kinds that can go unharmed to a square from which `kind` would check the king of `side`. */
function safeVisitors(board: Board, survey: Survey, side: number, kind: number): number {
  const king = board.kingOf(side);
  let visitors = 0;
  for (let index = firstStepOf(kind), end = stepsEndOf(kind); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let square = king + step; isOnBoard(square); square += step) {
      const met = board.pieceAt(square);
      if (survey.attackersOf(side, square) === 0 && (met === EMPTY || sideOf(met) === side))
        visitors |= survey.attackersOf(side ^ 1, square);
      if (met !== EMPTY || kind === KNIGHT) break;
    }
  }
  return visitors;
}
