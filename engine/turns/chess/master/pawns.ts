import type { Board } from '../board.js';
import { EMPTY, fileOf, forwardFor, PAWN, rankFor, rankOf, squareAt } from '../codes.js';
import { kingSteps } from '../distances.js';
import { BY_PAWN, ranksAhead, type Survey } from './survey.js';
import {
  ABREAST,
  BACKWARD,
  DOUBLED,
  ISOLATED,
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

/** Needs every piece's attacks to be noted. */
export function weighPawn(board: Board, survey: Survey, side: number, square: number): void {
  const enemy = side ^ 1;
  const file = fileOf(square);
  const rank = rankFor(side, square);
  const ahead = ranksAhead(side, square);
  const neighbours = survey.pawnsBeside(side, file);
  const opposed = survey.pawnsOn(enemy, file) & ahead ? 1 : 0;

  if (survey.attackersOf(side, square) & BY_PAWN) survey.add(side, SUPPORTED + rank);
  if (neighbours & (1 << rankOf(square))) survey.add(side, ABREAST + rank);
  if (neighbours === 0) survey.add(side, ISOLATED + opposed);
  else if (!(neighbours & ~ahead) && survey.attackersOf(enemy, square + forwardFor(side)) & BY_PAWN)
    survey.add(side, BACKWARD + opposed);

  if (survey.pawnsOn(side, file) & ahead) survey.add(side, DOUBLED);
  else if (!opposed && !(survey.pawnsBeside(enemy, file) & ahead))
    weighPassedPawn(board, survey, side, square);
}

function weighPassedPawn(board: Board, survey: Survey, side: number, square: number): void {
  const enemy = side ^ 1;
  const rank = rankFor(side, square);
  const next = square + forwardFor(side);
  survey.add(side, PASSED + rank);
  survey.add(side, PASSED_OWN_KING_STEPS + rank, Math.min(FAR, kingSteps(board.kingOf(side), next)));
  survey.add(side, PASSED_ENEMY_KING_STEPS + rank, Math.min(FAR, kingSteps(board.kingOf(enemy), next)));
  if (board.pieceAt(next) !== EMPTY) return survey.add(side, PASSED_BLOCKED + rank);
  if (survey.attackersOf(enemy, next) === 0) survey.add(side, PASSED_FREE + rank);

  if (board.menOf(enemy) > board.count(enemy, PAWN) + 1) return;
  const goal = squareAt(fileOf(square), 7 * enemy);
  const chase = kingSteps(board.kingOf(enemy), goal) - (board.side === enemy ? 1 : 0);
  if (chase > 7 - Math.max(rank, 2)) survey.add(side, UNSTOPPABLE);
}
