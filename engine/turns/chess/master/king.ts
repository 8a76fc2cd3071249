import { countBits } from '../../../core/bits.js';
import type { Board } from '../board.js';
import { BISHOP, fileOf, KING, KNIGHT, QUEEN, rankOf, ROOK, squareAt, WHITE } from '../codes.js';
import { A_FILE, sizeOf } from './sets.js';
import { ANY, ranksAhead, SEVERAL, type Survey } from './survey.js';
import {
  BESIEGERS,
  EXPOSURE,
  KING_PRESSURE,
  KING_ROOM,
  QUEENLESS_PRESSURE,
  SAFE_CHECK,
  SHELTER,
  STORM,
  WEAK_BESIDE_KING,
  WING,
} from './terms.js';

const MOST_BESIEGERS = 4;

const inland = (line: number): number => Math.min(6, Math.max(1, line));
/** The middle of the nine squares that make a king's quarters, even at the edge. */
export const quartersOf = (king: number): number => squareAt(inland(fileOf(king)), inland(rankOf(king)));

/** The ranks from the king to the nearest of `pawns` that is not behind it, or 8. */
function gapTo(pawns: number, side: number, king: number): number {
  const facing = pawns & (ranksAhead(side, king) | (1 << rankOf(king)));
  if (facing === 0) return 8;
  const nearest = 31 - Math.clz32(side === WHITE ? facing & -facing : facing);
  return Math.abs(nearest - rankOf(king));
}

export function weighShelter(survey: Survey, side: number, king: number): void {
  const middle = fileOf(quartersOf(king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const shelter = Math.min(4, gapTo(survey.pawnsOn(side, file), side, king));
    survey.add(side, SHELTER + shelter + (file === fileOf(king) ? 0 : 5), 1);
    survey.add(side, STORM + Math.min(5, gapTo(survey.pawnsOn(side ^ 1, file), side, king)), 1);
  }
}

/** Attacked squares that only the king defends. */
const weakSquares = (survey: Survey, side: number, half: number): number =>
  survey.attacks(side, KING, half) &
  survey.attacks(side ^ 1, ANY, half) &
  ~survey.attacks(side, SEVERAL, half);

/** Where an enemy piece could stand unharmed. */
const unguarded = (survey: Survey, side: number, half: number): number =>
  ~(survey.attacks(side, ANY, half) | survey.men(side ^ 1, ANY, half));

const escapes = (survey: Survey, side: number, half: number): number =>
  survey.attacks(side, KING, half) & ~(survey.men(side, ANY, half) | survey.attacks(side ^ 1, ANY, half));

/** The attack on a side's king. Needs every piece's attacks to be noted. */
export function weighSiege(board: Board, survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const facesQueen = board.count(enemy, QUEEN) > 0;
  survey.add(side, KING_ROOM + Math.min(3, sizeOf(escapes(survey, side, 0), escapes(survey, side, 1))), 1);
  const besiegers = Math.min(MOST_BESIEGERS, survey.besiegersOf(enemy));
  for (let kind = KNIGHT; kind <= QUEEN && besiegers > 0; kind++) {
    const term = facesQueen ? KING_PRESSURE + kind - KNIGHT : QUEENLESS_PRESSURE;
    survey.add(side, term, besiegers * survey.pressureOf(enemy, kind));
  }
  if (!facesQueen) return;
  survey.add(
    side,
    WEAK_BESIDE_KING,
    besiegers * sizeOf(weakSquares(survey, side, 0), weakSquares(survey, side, 1)),
  );
  survey.add(side, BESIEGERS + besiegers, 1);
  weighWing(survey, side, board.kingOf(side));
  weighChecks(survey, side, board.kingOf(side));
}

function weighWing(survey: Survey, side: number, king: number): void {
  const wing = Math.imul(A_FILE, 7 << (inland(fileOf(king)) - 1));
  const home = side;
  survey.add(side, WING, countBits(wing & survey.attacks(side ^ 1, ANY, home)));
  survey.add(side, WING + 1, countBits(wing & survey.attacks(side ^ 1, SEVERAL, home)));
  survey.add(side, WING + 2, countBits(wing & survey.attacks(side, SEVERAL, home)));
}

function weighChecks(survey: Survey, side: number, king: number): void {
  const { reach } = survey;
  const enemy = side ^ 1;
  const unguardedLow = unguarded(survey, side, 0);
  const unguardedHigh = unguarded(survey, side, 1);
  let byQueen = 0;
  for (let kind = KNIGHT; kind <= ROOK; kind++) {
    reach.cast(kind, king, survey.occupied(0), survey.occupied(1));
    const low = reach.low & unguardedLow;
    const high = reach.high & unguardedHigh;
    if ((low & survey.attacks(enemy, kind, 0)) | (high & survey.attacks(enemy, kind, 1)))
      survey.add(side, SAFE_CHECK + kind - KNIGHT, 1);
    if (kind === KNIGHT) continue;
    byQueen |= (low & survey.attacks(enemy, QUEEN, 0)) | (high & survey.attacks(enemy, QUEEN, 1));
    survey.add(side, EXPOSURE + kind - BISHOP, sizeOf(reach.low, reach.high));
  }
  if (byQueen) survey.add(side, SAFE_CHECK + QUEEN - KNIGHT, 1);
}
