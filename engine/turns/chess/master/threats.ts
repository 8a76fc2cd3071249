import { countBits } from '../../../core/bits.js';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../codes.js';
import { A_FILE, ahead, H_FILE, sizeOf } from './sets.js';
import { ANY, SEVERAL, type Survey } from './survey.js';
import {
  ATTACKED_BY_LESSER,
  HANGING,
  INROADS,
  HARASSED,
  KICKABLE,
  LOOSE,
  OUTNUMBERED,
  TERRITORY,
} from './terms.js';

// The terms that need every piece's attacks to be noted first.

/** The threats to a side in one half of the board. */
export function weighThreats(survey: Survey, side: number, half: number): void {
  const enemy = side ^ 1;
  const attacked =
    survey.men(side, ANY, half) & ~survey.men(side, KING, half) & survey.attacks(enemy, ANY, half);
  if (attacked === 0) return;
  const pawns = survey.men(side, PAWN, half);
  const hanging = attacked & ~survey.attacks(side, ANY, half);
  if (hanging & pawns) survey.add(side, HANGING, countBits(hanging & pawns));
  if (hanging & ~pawns) survey.add(side, HANGING + 1, countBits(hanging & ~pawns));
  const harassed = attacked & ~survey.attacks(side, PAWN, half) & ~survey.attacks(enemy, PAWN, half);
  if (harassed & pawns) survey.add(side, HARASSED, countBits(harassed & pawns));
  const outnumbered = harassed & survey.attacks(enemy, SEVERAL, half) & ~survey.attacks(side, SEVERAL, half);
  if (outnumbered & pawns) survey.add(side, OUTNUMBERED, countBits(outnumbered & pawns));
  if (!(attacked & ~pawns)) return;
  if (outnumbered & ~pawns) survey.add(side, OUTNUMBERED + 1, countBits(outnumbered & ~pawns));

  const minors = survey.men(side, KNIGHT, half) | survey.men(side, BISHOP, half);
  if (harassed & minors) survey.add(side, HARASSED + 1, countBits(harassed & minors));
  if (harassed & ~(pawns | minors)) survey.add(side, HARASSED + 2, countBits(harassed & ~(pawns | minors)));
  let lesser = survey.attacks(enemy, PAWN, half);
  for (let kind = KNIGHT; kind <= QUEEN; kind++) {
    if (kind === ROOK) lesser |= survey.attacks(enemy, KNIGHT, half) | survey.attacks(enemy, BISHOP, half);
    if (kind === QUEEN) lesser |= survey.attacks(enemy, ROOK, half);
    const targets = lesser & survey.men(side, kind, half);
    if (targets) survey.add(side, ATTACKED_BY_LESSER + kind - KNIGHT, countBits(targets));
  }
}

/** Where a side's pawns can step without being lost at once. */
const safeSteps = (survey: Survey, side: number, half: number): number =>
  ahead(side, half, survey.men(side, PAWN, 0), survey.men(side, PAWN, 1)) &
  ~(survey.occupied(half) | survey.attacks(side ^ 1, PAWN, half)) &
  (survey.attacks(side, ANY, half) | ~survey.attacks(side ^ 1, ANY, half));

export function weighKicks(survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const low = safeSteps(survey, enemy, 0);
  const high = safeSteps(survey, enemy, 1);
  for (let half = 0; half < 2; half++) {
    const faced = ahead(enemy, half, low, high);
    const pieces = survey.men(side, ANY, half) & ~survey.men(side, PAWN, half);
    const kicked = pieces & (((faced & ~A_FILE) >>> 1) | ((faced & ~H_FILE) << 1));
    if (kicked) survey.add(side, KICKABLE, countBits(kicked));
  }
}

const loosePieces = (survey: Survey, side: number, half: number): number =>
  survey.men(side, ANY, half) &
  ~(survey.men(side, PAWN, half) | survey.men(side, KING, half) | survey.attacks(side, ANY, half));

export function weighLoosePieces(survey: Survey, side: number): void {
  survey.add(side, LOOSE, sizeOf(loosePieces(survey, side, 0), loosePieces(survey, side, 1)));
}

export function weighTerritory(survey: Survey, side: number): void {
  const enemy = side ^ 1;
  const half = enemy;
  const outnumbered =
    survey.attacks(side, SEVERAL, half) &
    ~(survey.attacks(enemy, SEVERAL, half) | survey.attacks(enemy, PAWN, half));
  const uncontested = survey.attacks(side, ANY, half) & ~survey.attacks(enemy, ANY, half);
  survey.add(side, TERRITORY, countBits(outnumbered | uncontested));
  const free = uncontested & ~survey.men(side, ANY, half);
  for (let kind = KNIGHT; kind <= QUEEN && free !== 0; kind++)
    survey.add(side, INROADS + kind - KNIGHT, countBits(free & survey.attacks(side, kind, half)));
}
