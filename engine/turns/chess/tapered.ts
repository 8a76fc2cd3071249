// Scores are whole hundredths of a pawn. Each term has a worth with all the pieces on the board and another
// with none, and the two travel in one integer, so that terms are simply added.
export const term = (early: number, late: number): number => early + (late << 16);
export const earlyOf = (terms: number): number => (terms << 16) >> 16;
export const lateOf = (terms: number): number => (terms + 0x8000) >> 16;
