import { BISHOP, BLACK, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, WHITE } from './codes.js';

// How pieces move on an empty board. On 0x88 squares the difference of two squares names their relation.

const DIAGONAL = [15, 17, -15, -17];
const STRAIGHT = [16, 1, -1, -16];
const LEAPS = [31, 33, 14, 18, -14, -18, -31, -33];
const AROUND = [...DIAGONAL, ...STRAIGHT];

/** The steps of every kind but the pawn, one kind after another. */
export const STEPS = Int8Array.from([...LEAPS, ...AROUND]);
const FIRST_STEP = Uint8Array.of(0, 0, 0, 8, 12, 8, 8);
const STEPS_END = Uint8Array.of(0, 0, 8, 12, 16, 16, 16);

export const firstStepOf = (kind: number): number => FIRST_STEP[kind] ?? 0;
export const stepsEndOf = (kind: number): number => STEPS_END[kind] ?? 0;
export const slides = (kind: number): boolean => kind >= BISHOP && kind <= QUEEN;

const CENTRE = 119;
const DIRECTIONS = new Int8Array(2 * CENTRE + 1);
/** A bit for each piece that attacks across the difference. */
const ATTACKERS = new Uint16Array(2 * CENTRE + 1);

function mark(differences: readonly number[], kind: number, sides = [WHITE, BLACK]): void {
  for (const difference of differences) {
    const index = CENTRE + difference;
    for (const side of sides) ATTACKERS[index] = (ATTACKERS[index] ?? 0) | (1 << pieceOf(side, kind));
  }
}

mark([15, 17], PAWN, [WHITE]);
mark([-15, -17], PAWN, [BLACK]);
mark(LEAPS, KNIGHT);
mark(AROUND, KING);
for (const step of AROUND) {
  const ray = [1, 2, 3, 4, 5, 6, 7].map((distance) => step * distance);
  for (const difference of ray) DIRECTIONS[CENTRE + difference] = step;
  mark(ray, DIAGONAL.includes(step) ? BISHOP : ROOK);
  mark(ray, QUEEN);
}

/** The step from one square towards another, or 0 if they share no line. */
export const directionOf = (from: number, to: number): number => DIRECTIONS[CENTRE + to - from] ?? 0;

/** Whether the piece would attack `to` with nothing in between. */
export const bearsOn = (piece: number, from: number, to: number): boolean =>
  ((ATTACKERS[CENTRE + to - from] ?? 0) & (1 << piece)) !== 0;
