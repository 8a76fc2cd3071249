import { at } from '../../../engine/core/lists.js';
import { attemptFrom, explain, type Attempt } from '../../../engine/turns/explain.js';
import type { ExplainedReview, Explanation } from '../../../engine/turns/explain.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { Judge } from '../../../engine/turns/judge.js';
import type { Match, StoredMatch } from '../../../engine/turns/match.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { positionsOf, restoreMatch } from '../../../engine/turns/replay.js';
import { FULL_EFFORT, reviewsOf, type Review, type Slip } from '../../../engine/turns/review.js';
import { smoothChances } from './smooth-chances.js';

/** The page hears how things stand no more often than this. */
const PROGRESS_MS = 500;

export interface Question {
  readonly game: string;
  readonly stored: StoredMatch;
  readonly isBrought: boolean;
  /** A move to weigh in place of a slip. Without it, the whole game is reviewed. */
  readonly attempt?: { readonly slip: Pick<Slip, 'ply' | 'loss'>; readonly move: object };
}

/** The share of the positions that have had their first look, and from then on the review so far. */
export type Progress = number | ExplainedReview;
type Tell = (progress: Progress) => void;

const letOtherQuestionsIn = () => new Promise((resolve) => setTimeout(resolve));

async function review(match: Match, judge: Judge, explainSlip: (slip: Slip) => Explanation, tell: Tell) {
  // A slip is known by its line, which stays the same object until its move is weighed again.
  const glanced = new Set<object>();
  const explanations = new Map<object, Explanation>();
  function explained(slip: Slip) {
    const explanation = explanations.get(slip.line) ?? explainSlip(slip);
    explanations.set(slip.line, explanation);
    return { ...slip, ...explanation };
  }
  /** A first look is good enough for the chart, but not to blame a move. */
  const shown = (whole: Review): ExplainedReview => ({
    ...whole,
    chances: smoothChances(whole),
    slips: whole.slips.filter(({ line }) => whole.done === 1 || !glanced.has(line)).map(explained),
  });

  let [hasChart, toldAt] = [false, 0];
  const isDue = () => performance.now() - toldAt > PROGRESS_MS;
  const report: Tell = (progress) => {
    tell(progress);
    toldAt = performance.now();
  };
  const glancing: Judge = {
    weigh(state, weighing) {
      const judgement = judge.weigh(state, weighing);
      if (hasChart) return judgement;
      glanced.add(judgement.line);
      if (isDue()) report(glanced.size / (match.plies.length + 1));
      return judgement;
    },
  };
  for (const soFar of reviewsOf(match, glancing)) {
    if (soFar.done === 1) return shown(soFar);
    if (hasChart && !isDue()) continue;
    hasChart = true;
    report(shown(soFar));
    await letOtherQuestionsIn();
  }
  throw new Error('The review ended before it was done.');
}

async function answer(question: Question, tell: Tell): Promise<ExplainedReview | Attempt> {
  const { game, stored, isBrought, attempt } = question;
  const [rules, judge, hints] = await Promise.all([
    loadPart(game, 'rules'),
    loadPart(game, 'judge'),
    loadPart(game, 'hints'),
  ]);
  const match = restoreMatch(isBrought ? withoutRuleDraws(rules) : rules, stored);
  const positions = positionsOf(match);
  if (!attempt)
    return review(match, judge, (slip) => explain(match.game, hints, at(positions, slip.ply), slip), tell);
  const before = at(positions, attempt.slip.ply);
  const judgement = judge.weigh(before, { effort: FULL_EFFORT, compare: attempt.move });
  return attemptFrom(judgement, attempt.slip.loss, (lines) => explain(match.game, hints, before, lines));
}

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) => {
  void answer(data, (progress) => port?.postMessage({ progress }))
    .catch((error: unknown) => ({ error: String(error) }))
    .then((reply) => port?.postMessage(reply));
});
