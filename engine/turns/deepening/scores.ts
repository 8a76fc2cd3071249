/** A win in `n` plies scores `WIN - n`. */
export const WIN = 30_000;
/** No evaluation reaches this, and every win is beyond it. */
export const DECIDED = WIN - 1000;
