import { at } from '../../../core/lists.js';
import type { Verdict } from '../../deepening/deepen.js';
import { MAX_PLY } from '../board.js';
import { isMate, MATE } from '../mates.js';
import type { Candidate } from '../search.js';
import { PLY, reductionAt } from './reductions.js';
import { FULL_WINDOW, type Search } from './search.js';

const MAX_DEPTH = MAX_PLY - 8;
/** From this depth on, a score is first looked for this near to the last one. */
const NARROW_DEPTH = 4;
const WINDOW = 14;

export interface Choice {
  readonly move: number;
  /** For the side to move, from the last round that was finished. */
  readonly score: number;
}

/** Each move that proves better goes to the front at once, so a round that is cut short still counts. */
function promoteBest(
  search: Search,
  ranked: Candidate[],
  depth: number,
  floor: number,
  beta: number,
): number {
  let alpha = floor;
  for (let index = 0; index < ranked.length && alpha < beta; index++) {
    const candidate = at(ranked, index);
    // A whim must not make a slower mate look quicker.
    const whim = isMate(alpha) && index > 0 ? 0 : candidate.whim;
    const reduction = index === 0 ? FULL_WINDOW : index === 1 ? 0 : reductionAt(depth, index) - PLY;
    const score = search.scoreOf(candidate.move, depth - 1, alpha - whim, beta - whim, 0, reduction);
    if (search.isStopped) break;
    const liked = isMate(score) ? score : score + whim;
    if (liked <= alpha) continue;
    alpha = liked;
    ranked.unshift(...ranked.splice(index, 1));
  }
  return alpha;
}

/**
 * Searches one ply deeper each round, until it is stopped or has seen a mate through to the end. Unlike the driver in
 * `deepening`, it keeps the narrow window for all the moves, and leaves probing them to the search. No round is begun
 * once `goesOn` has said no to the last.
 */
export function deepen(
  search: Search,
  candidates: readonly Candidate[],
  goesOn?: (verdict: Verdict) => boolean,
): Choice {
  const ranked = [...candidates];
  let score = 0;
  for (let depth = 1; depth <= MAX_DEPTH && !search.isStopped && MATE - Math.abs(score) >= depth; depth++) {
    search.rootDepth = depth;
    let width = depth < NARROW_DEPTH || isMate(score) ? 2 * MATE : WINDOW;
    let alpha = Math.max(-MATE, score - width);
    let beta = Math.min(MATE, score + width);
    for (;;) {
      const found = promoteBest(search, ranked, depth, alpha, beta);
      if (search.isStopped) break;
      width *= 2;
      if (found <= alpha) alpha = Math.max(-MATE, found - width);
      else if (found >= beta) beta = Math.min(MATE, found + width);
      else {
        score = found;
        break;
      }
    }
    if (!search.isStopped && goesOn?.({ move: at(ranked, 0).move, score, depth }) === false) break;
  }
  return { move: at(ranked, 0).move, score };
}
