import { at } from '../../core/lists.js';
import { DECIDED, WIN } from './scores.js';

/** A game's search, standing at the position to be played. */
export interface Root {
  /** Once it is true, the score last given means nothing. */
  readonly stopped: boolean;
  /** The mover's score after `move`, exact if it is between the bounds. `rank` is 0 for the best move so far. */
  scoreOf(move: number, rank: number, depth: number, alpha: number, beta: number): number;
}

export interface Choice {
  readonly move: number;
  /** Added to the move's score, so that games differ. */
  readonly whim: number;
}

export interface Verdict {
  readonly move: number;
  readonly score: number;
  readonly depth: number;
}

/** How far the score is expected to move from one depth to the next. */
const ASPIRATION = 30;
/** The further depths at which a shorter win, or a longer defence, is looked for. */
const CONFIRMATIONS = 5;

/** A whim must not put off a win: the shortest one is the only sure way there. */
const shifted = (score: number, by: number): number => (Math.abs(score) > DECIDED ? score : score + by);

function scoreNear(root: Root, move: number, depth: number, guess: number): number {
  let [alpha, beta] = [guess - ASPIRATION, guess + ASPIRATION];
  for (let width = 4 * ASPIRATION; ; width *= 4) {
    const score = root.scoreOf(move, 0, depth, alpha, beta);
    if (root.stopped || (score > alpha && score < beta)) return score;
    if (score <= alpha) alpha = Math.max(-WIN, score - width);
    else beta = Math.min(WIN, score + width);
  }
}

/**
 * Searches one ply deeper each time, until it is stopped, reaches `deepest` or sees how the game ends. `goesOn` hears
 * each depth that is finished, and may end the search there.
 */
export function deepen(
  root: Root,
  choices: readonly Choice[],
  deepest: number,
  goesOn?: (verdict: Verdict) => boolean,
): Verdict {
  const ordered = [...choices];
  let verdict: Verdict = { move: at(ordered, 0).move, score: 0, depth: 0 };
  let timesDecided = 0;
  for (let depth = 1; depth <= deepest; depth++) {
    for (const [rank, { move, whim }] of [...ordered].entries()) {
      let score;
      if (rank === 0) score = scoreNear(root, move, depth, verdict.score);
      else {
        const bar = shifted(verdict.score, at(ordered, 0).whim - whim);
        score = root.scoreOf(move, rank, depth, bar, bar + 1);
        if (score > bar && !root.stopped) score = root.scoreOf(move, 0, depth, bar, WIN);
        if (score <= bar && !root.stopped) continue;
      }
      if (root.stopped) return verdict;
      ordered.unshift(...ordered.splice(rank, 1));
      verdict = { move, score, depth };
    }
    if (goesOn?.(verdict) === false) break;
    const pliesLeft = WIN - Math.abs(verdict.score);
    timesDecided = Math.abs(verdict.score) > DECIDED ? timesDecided + 1 : 0;
    if (pliesLeft <= depth || timesDecided > CONFIRMATIONS) break;
  }
  return verdict;
}
