/** Unfinished games and puzzles that the host keeps for one member. */
export const MOST_SAVES = 20;
/** Characters in one save. */
export const LONGEST_SAVE = 200_000;
/** Characters in a trail, which is 12,500 steps. */
export const LONGEST_TRAIL = 50_000;
