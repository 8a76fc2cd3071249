import { bestBy, sum } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import type { Board } from './board.js';
import { BLACK, WHITE, CASTLE, EMPTY, fromOf, KING, kindOf, PAWN, rankFor, toOf } from './codes.js';
import { centralityOf, kingSteps } from './distances.js';
import { legalMovesOf } from './generate.js';

/** The share of its turns on which it notices that it can take something. */
const NOTICES_CAPTURES = 0.3;
/** With no more men than this, it no longer looks after its king. */
const FEW_MEN = 12;
/** Enough for one mate among dozens of replies to outweigh any liking. */
const MATE_WORTH = 100;

/** The share of the replies that mate, less the share that stalemate. Where there are captures, it expects one. */
function matingShare(board: Board): number {
  const legal = legalMovesOf(board);
  const captures = legal.filter((reply) => board.victimOf(reply) !== EMPTY);
  const endings = (captures.length > 0 ? captures : legal).map((reply) => {
    board.make(reply);
    const ending = legalMovesOf(board).length > 0 ? 0 : board.inCheck() ? 1 : -1;
    board.unmake(reply);
    return ending;
  });
  return endings.length > 0 ? sum(endings) / endings.length : -1;
}

/** Pieces come out, pawns go forward and the king keeps to the edge, as near the other as it can. */
function likingOf(board: Board, move: number): number {
  if (move & CASTLE) return 1;
  const [from, to] = [fromOf(move), toOf(move)];
  const kind = kindOf(board.pieceAt(from));
  if (kind === KING) return -0.5;
  const comesOut = kind !== PAWN && rankFor(board.side, from) === 0 && rankFor(board.side, to) > 0;
  return 0.08 * centralityOf(to) + (comesOut ? 0.15 : 0);
}

/** Develops as it has been taught to, overlooks most captures, and once it is far behind lets itself be mated. */
export function beginnersMove(board: Board, random: Random): number {
  const men = board.menOf(board.side);
  const givesUp = men <= FEW_MEN && men < board.menOf(board.side ^ 1);
  const captureWorth = !givesUp && random() < NOTICES_CAPTURES ? 1 : -5;
  return bestBy(legalMovesOf(board), (move) => {
    const liking = likingOf(board, move) + (board.victimOf(move) === EMPTY ? 0 : captureWorth) + random();
    board.make(move);
    const share = givesUp ? matingShare(board) : 0;
    const reach = givesUp ? kingSteps(board.kingOf(WHITE), board.kingOf(BLACK)) : 0;
    board.unmake(move);
    return liking + MATE_WORTH * share - 2 * reach;
  });
}
