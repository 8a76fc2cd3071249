import type { Review } from '../../../engine/turns/review.js';

/**
 * A search flatters the side to move, most of all in Dots, so its chances zigzag. Each peak or trough is averaged
 * with its neighbours, unless a slip leads to it or from it.
 */
export function smoothChances({ chances, slips }: Pick<Review, 'chances' | 'slips'>): number[] {
  const atSlips = new Set(slips.flatMap(({ ply }) => [ply, ply + 1]));
  return chances.map((here, ply) => {
    const [before = here, after = here] = [chances[ply - 1], chances[ply + 1]];
    const isTurn = (here - before) * (here - after) > 0;
    return isTurn && !atSlips.has(ply) ? (before + 2 * here + after) / 4 : here;
  });
}
