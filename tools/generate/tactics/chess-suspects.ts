import { shuffled, type Random } from '../../../engine/core/random.js';
import type { Board } from '../../../engine/turns/chess/board.js';
import { after, spoilsOf } from '../../../engine/turns/chess/captures.js';
import {
  CASTLE,
  fromOf,
  NO_MOVE,
  promotionOf,
  QUEEN,
  rankFor,
  toOf,
} from '../../../engine/turns/chess/codes.js';
import { boardOf, spellMove } from '../../../engine/turns/chess/diagram.js';
import { legalMovesOf } from '../../../engine/turns/chess/generate.js';
import type { ChessMove, ChessState } from '../../../engine/turns/chess/index.js';
import { leadIn } from './chess-board.js';
import { forcesWin, takesEnough } from './chess-forcing.js';
import type { Suspect } from './subject.js';

/** With no more men on the board than this, a king may walk. */
const FEW_MEN = 16;
/** Of the wins by one capture, which would otherwise be most of the puzzles. */
const ONE_CAPTURE_SHARE = 0.004;
// In pawns.
const PIECE = 3;
const EXCHANGE = 2;

/** No retreat to the home rank, no king's walk in a crowd, and no promotion to less than a queen. */
function isNatural(board: Board, move: number): boolean {
  if (promotionOf(move)) return promotionOf(move) === QUEEN;
  if (board.inCheck() || spoilsOf(board, move) > 0 || move & CASTLE) return true;
  if (fromOf(move) === board.kingOf(board.side)) return board.menOf(0) + board.menOf(1) <= FEW_MEN;
  return rankFor(board.side, toOf(move)) > 0 || rankFor(board.side, fromOf(move)) === 0;
}

const naturalMoves = (board: Board, random: Random): number[] =>
  shuffled(random, legalMovesOf(board)).filter((move) => isNatural(board, move));

const hangs = (board: Board, move: number): boolean => {
  const need = EXCHANGE + spoilsOf(board, move);
  return after(board, move, () => takesEnough(board, need));
};

/** The move among `answers` that seems to put its player a piece ahead after `lead`, by the side that is `ahead`. */
function answerTo(
  board: Board,
  lead: number,
  ahead: number,
  answers?: readonly number[],
): number | undefined {
  const need = PIECE + ahead + (lead === NO_MOVE ? 0 : spoilsOf(board, lead));
  return after(board, lead, () =>
    legalMovesOf(board).find((move) => (answers?.includes(move) ?? true) && forcesWin(board, move, need)),
  );
}

/** Moves that walk into a tactic. */
function blundersIn(board: Board, ahead: number, random: Random): Suspect<ChessMove>[] {
  return naturalMoves(board, random).flatMap((lead) => {
    const answer =
      hangs(board, lead) && random() > ONE_CAPTURE_SHARE ? undefined : answerTo(board, lead, ahead);
    return answer === undefined ? [] : [{ lead: spellMove(lead), answer: spellMove(answer) }];
  });
}

/** Safe moves that threaten a tactic, each with a reply that overlooks it. */
function threatsIn(board: Board, behind: number, random: Random): Suspect<ChessMove>[] {
  return naturalMoves(board, random).flatMap((threat) => {
    if (spoilsOf(board, threat) > 0 || hangs(board, threat)) return [];
    return after(board, threat, () => {
      if (board.inCheck() || after(board, NO_MOVE, () => takesEnough(board, EXCHANGE))) return [];
      const answer = answerTo(board, NO_MOVE, behind);
      if (answer === undefined) return [];
      const lead = naturalMoves(board, random).find(
        (move) => !hangs(board, move) && answerTo(board, move, behind, [answer]) === answer,
      );
      return lead === undefined
        ? []
        : [{ threat: spellMove(threat), lead: spellMove(lead), answer: spellMove(answer) }];
    });
  });
}

/** The solver is never ahead in material, for then other moves would win too. */
export function suspectsIn(state: ChessState, random: Random): Suspect<ChessMove>[] {
  const [board, ahead] = [boardOf(state), leadIn(state)];
  return [
    ...(ahead >= 0 ? blundersIn(board, ahead, random) : []),
    ...(ahead <= 0 ? threatsIn(board, -ahead, random) : []),
  ];
}
