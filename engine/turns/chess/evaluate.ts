import type { Board } from './board.js';
import {
  BISHOP,
  BLACK,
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
  sideOf,
  SQUARE_SPACE,
  SQUARES,
  WHITE,
} from './codes.js';
import { centralityOf, depthOf, fileGap, kingSteps, rankGap } from './distances.js';
import { bearsOn, firstStepOf, STEPS, stepsEndOf } from './lines.js';
import { earlyOf, lateOf, term } from './tapered.js';

const WORTH = Int16Array.of(0, 100, 320, 330, 500, 950, 0);
export const worthOf = (kind: number): number => WORTH[kind] ?? 0;

const OPENING_FORCE = 2 * (2 * (worthOf(KNIGHT) + worthOf(BISHOP) + worthOf(ROOK)) + worthOf(QUEEN));
const TEMPO = 10;
const BISHOP_PAIR = term(25, 45);
const DOUBLED_PAWN = term(-10, -18);
const ISOLATED_PAWN = term(-10, -12);
const ROOK_WITHOUT_PAWN = term(16, 8);
const KING_WITHOUT_PAWN = term(-18, 0);
/** By rank. */
const PASSED_PAWN = Int32Array.from([0, 8, 12, 24, 46, 80, 125], (late) => term(late >> 1, late));
/** By kind, for each square within reach. */
const MOBILITY = Int32Array.of(0, 0, term(3, 3), term(4, 4), term(2, 4), term(1, 2));
/** For each of those that touches the enemy king. */
const KING_PRESSURE = term(8, 0);

/** What standing on a square adds to a piece, with `rank` counted from its own side. */
function placeTerm(kind: number, file: number, rank: number): number {
  const inward = depthOf(file);
  const central = inward + depthOf(rank) - 3;
  const atHome = rank === 0 ? 1 : 0;
  switch (kind) {
    case PAWN: {
      const claim = (inward === 3 ? 15 : file === 2 ? 5 : 0) * (Math.min(rank, 3) - 1);
      return term(claim - 12 + 4 * Math.max(0, rank - 3), 8 + 3 * rank);
    }
    case KNIGHT:
      return term(7 * central - 8 * atHome, 7 * central - 15);
    case BISHOP:
      return term(2 * central - 14 * atHome, 3 * central - 15);
    case ROOK:
      return term(3 * inward - 15, 15) + (rank === 6 ? term(16, 16) : 0);
    case QUEEN:
      return term(rank > 1 ? -8 : 0, 5 * central);
    default:
      return term(
        (file === 1 || file === 6 ? 35 : inward === 3 || file === 5 ? -8 : 20) - 24 * rank,
        11 * central,
      );
  }
}

/** By piece and square, the piece's worth included. */
const PIECE_SQUARES = new Int32Array(15 * SQUARE_SPACE);
for (const side of [WHITE, BLACK]) {
  for (let kind = PAWN; kind <= KING; kind++) {
    for (const square of SQUARES) {
      PIECE_SQUARES[pieceOf(side, kind) * SQUARE_SPACE + square] =
        term(worthOf(kind), worthOf(kind)) + placeTerm(kind, fileOf(square), rankFor(side, square));
    }
  }
}

/** For each side and file, a bit for every rank with a pawn. A spare file lies beyond each edge. */
const pawnRanks = new Uint8Array(20);
const pawnsOn = (side: number, file: number): number => pawnRanks[side * 10 + file + 1] ?? 0;

function notePawns(board: Board, side: number): void {
  for (let file = 0; file < 8; file++) pawnRanks[side * 10 + file + 1] = 0;
  for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
    const square = board.squareIn(slot);
    if (kindOf(board.pieceAt(square)) !== PAWN) continue;
    pawnRanks[side * 10 + fileOf(square) + 1] = pawnsOn(side, fileOf(square)) | (1 << rankOf(square));
  }
}

function pawnTerms(board: Board, side: number, square: number): number {
  const file = fileOf(square);
  const ahead = side === WHITE ? 0xfe << rankOf(square) : (1 << rankOf(square)) - 1;
  const terms = pawnsOn(side, file - 1) | pawnsOn(side, file + 1) ? 0 : ISOLATED_PAWN;
  if (pawnsOn(side, file) & ahead) return terms + DOUBLED_PAWN;
  const enemy = side ^ 1;
  if ((pawnsOn(enemy, file - 1) | pawnsOn(enemy, file) | pawnsOn(enemy, file + 1)) & ahead) return terms;
  const rank = rankFor(side, square);
  const next = square + forwardFor(side);
  const escort = 2 * kingSteps(board.kingOf(enemy), next) - kingSteps(board.kingOf(side), next);
  return terms + (PASSED_PAWN[rank] ?? 0) + term(0, escort * (rank - 1));
}

function reachTerms(board: Board, side: number, from: number, kind: number): number {
  const enemyKing = board.kingOf(side ^ 1);
  let squares = 0;
  let pressure = 0;
  for (let index = firstStepOf(kind), end = stepsEndOf(kind); index < end; index++) {
    const step = STEPS[index] ?? 0;
    for (let to = from + step; isOnBoard(to); to += step) {
      const met = board.pieceAt(to);
      if (met === EMPTY || sideOf(met) !== side) squares++;
      if (bearsOn(KING, enemyKing, to)) pressure++;
      if (met !== EMPTY || kind === KNIGHT) break;
    }
  }
  return (squares - 4) * (MOBILITY[kind] ?? 0) + pressure * KING_PRESSURE;
}

function shelterTerms(side: number, king: number): number {
  const secondAndThird = side === WHITE ? 0x06 : 0x60;
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  // A king in the centre is paying for that already, and must not hold back the centre pawns.
  if (depthOf(middle) === 3) return KING_WITHOUT_PAWN;
  let terms = 0;
  for (let file = middle - 1; file <= middle + 1; file++) {
    if (!(pawnsOn(side, file) & secondAndThird)) terms += KING_WITHOUT_PAWN;
  }
  return terms;
}

function termsOf(board: Board, side: number): number {
  let terms = board.count(side, BISHOP) >= 2 ? BISHOP_PAIR : 0;
  for (let slot = board.firstSlot(side), end = board.slotsEnd(side); slot < end; slot++) {
    const square = board.squareIn(slot);
    const piece = board.pieceAt(square);
    const kind = kindOf(piece);
    terms += PIECE_SQUARES[piece * SQUARE_SPACE + square] ?? 0;
    if (kind === PAWN) terms += pawnTerms(board, side, square);
    else if (kind === KING) terms += shelterTerms(side, square);
    else terms += reachTerms(board, side, square, kind);
    if (kind === ROOK && !pawnsOn(side, fileOf(square))) terms += ROOK_WITHOUT_PAWN;
  }
  return terms;
}

/** The worth of a side's pieces, pawns apart. */
export function forceOf(board: Board, side: number): number {
  let force = 0;
  for (let kind = KNIGHT; kind <= QUEEN; kind++) force += board.count(side, kind) * worthOf(kind);
  return force;
}

/** Against a bare king the plan is all that counts: drive it to a corner, and bring the other king up. */
export function huntScore(board: Board, hunter: number, force: number): number {
  const prey = board.kingOf(hunter ^ 1);
  const king = board.kingOf(hunter);
  const score =
    600 + force + 120 * board.count(hunter, PAWN) - 10 * (fileGap(king, prey) + rankGap(king, prey));
  if (force !== worthOf(BISHOP) + worthOf(KNIGHT)) return score - 24 * centralityOf(prey);
  // Bishop and knight mate only in a corner of the bishop's colour.
  let slot = board.firstSlot(hunter);
  while (kindOf(board.pieceAt(board.squareIn(slot))) !== BISHOP) slot++;
  const file = shadeOf(board.squareIn(slot)) === 0 ? fileOf(prey) : 7 - fileOf(prey);
  return score + 50 * Math.abs(7 - file - rankOf(prey)) - 6 * centralityOf(prey);
}

export const canForceMate = (board: Board, side: number, force: number): boolean =>
  force >= worthOf(ROOK) && force !== board.count(side, KNIGHT) * worthOf(KNIGHT);

/** How good the position looks for the side to move. */
export function evaluate(board: Board): number {
  const { side } = board;
  const enemy = side ^ 1;
  const own = forceOf(board, side);
  const theirs = forceOf(board, enemy);
  if (board.menOf(enemy) === 1 && canForceMate(board, side, own)) return huntScore(board, side, own);
  if (board.menOf(side) === 1 && canForceMate(board, enemy, theirs)) return -huntScore(board, enemy, theirs);

  notePawns(board, WHITE);
  notePawns(board, BLACK);
  const terms = termsOf(board, side) - termsOf(board, enemy);
  const force = Math.min(OPENING_FORCE, own + theirs);
  const score = ((earlyOf(terms) * force + lateOf(terms) * (OPENING_FORCE - force)) / OPENING_FORCE) | 0;

  // Without pawns, a lead of one minor piece seldom wins.
  const leader = score > 0 ? side : enemy;
  const isDrawish =
    board.count(leader, PAWN) === 0 &&
    (Math.abs(own - theirs) <= worthOf(BISHOP) ||
      !canForceMate(board, leader, leader === side ? own : theirs));
  return (isDrawish ? (score / 8) | 0 : score) + TEMPO;
}
