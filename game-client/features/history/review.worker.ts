import { at } from '../../../engine/core/lists.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { Judge, Judgement } from '../../../engine/turns/judge.js';
import type { StoredMatch } from '../../../engine/turns/match.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { positionsOf, restoreMatch } from '../../../engine/turns/replay.js';
import { reviewsOf, type Review } from '../../../engine/turns/review.js';

/** As deep as the review looks before it calls a move a mistake. */
const ATTEMPT_EFFORT = 250;
/** The page hears how things stand no more often than this. */
const PROGRESS_MS = 500;

export interface Question {
  readonly game: string;
  readonly stored: StoredMatch;
  readonly isBrought: boolean;
  /** A move to weigh in place of the one that followed so many plies. Without it, the whole game is reviewed. */
  readonly attempt?: { readonly ply: number; readonly move: object };
}

/** The share of the positions that have had their first look, and from then on the review so far. */
export type Progress = number | Review;

const otherQuestions = () => new Promise((resolve) => setTimeout(resolve));

async function answer(question: Question, tell: (progress: Progress) => void): Promise<Review | Judgement> {
  const { game, stored, isBrought, attempt } = question;
  const [rules, judge] = await Promise.all([loadPart(game, 'rules'), loadPart(game, 'judge')]);
  const match = restoreMatch(isBrought ? withoutRuleDraws(rules) : rules, stored);
  if (attempt)
    return judge.weigh(at(positionsOf(match), attempt.ply), {
      effort: ATTEMPT_EFFORT,
      compare: attempt.move,
    });

  let latest: Review | undefined;
  let [weighed, toldAt] = [0, 0];
  const isDue = () => performance.now() - toldAt > PROGRESS_MS;
  const report = (progress: Progress) => {
    toldAt = performance.now();
    tell(progress);
  };
  const counting: Judge = {
    weigh(state, weighing) {
      if (!latest && isDue()) report(weighed / (match.plies.length + 1));
      weighed++;
      return judge.weigh(state, weighing);
    },
  };
  for (const review of reviewsOf(match, counting)) {
    if (review.done === 1) return review;
    if (!latest || isDue()) {
      report(review);
      await otherQuestions();
    }
    latest = review;
  }
  throw new Error('The review ended before it was done.');
}

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) => {
  void answer(data, (progress) => port?.postMessage({ progress }))
    .catch((error: unknown) => ({ error: String(error) }))
    .then((reply) => port?.postMessage(reply));
});
