import { asInteger, asList, asObject } from '../../core/parse.js';
import { RuleError } from '../../core/rule-error.js';
import type { PuzzleGame } from '../contract.js';
import { chaseOf } from './chase.js';
import { LEVELS } from './levels.js';
import { replay } from './proof.js';
import { parsePuzzle, type AnglesPuzzle } from './puzzle.js';
import { MAX_DEGREES, MAX_STEPS, parseStep, type Step } from './steps.js';

export interface AnglesWork {
  /** The target's value, once found. */
  answer: number | null;
  /** The accepted steps, whether or not they reach the target yet. */
  steps: Step[];
}

export const HINTS_PER_STEP = 3;
const TRY_COST = 0.1;
const TRIES_COUNTED = 3;
const BEST_WITHOUT_PROOF = 0.7;

export const angles: PuzzleGame<AnglesPuzzle, AnglesWork> = {
  id: 'angles',
  levels: LEVELS,
  dailyLevel: 'mixed',
  hasProofs: true,
  parsePuzzle,
  startWork: () => ({ answer: null, steps: [] }),

  parseWork(raw, puzzle) {
    const { answer = null, steps = [] } = asObject(raw, 'The work');
    const chase = chaseOf(puzzle);
    const work = {
      answer: answer === null ? null : asInteger(answer, 'The answer', 1, MAX_DEGREES),
      steps: asList(steps, 'The proof', 0, MAX_STEPS).map((step, index) =>
        parseStep(step, `Step ${index + 1}`, chase.topology),
      ),
    };
    // Work holds only accepted steps, so whatever has been read can be shown.
    replay(chase, work.steps);
    return work;
  },

  judge(puzzle, { answer, steps }, { hints, tries }, timeFactor) {
    const chase = chaseOf(puzzle);
    if (answer === null) throw new RuleError('unsolved', 'The work has no answer.');
    if (answer !== chase.answer) throw new RuleError('wrongAnswer', 'The answer is wrong.');
    const { complete: proved, length } = replay(chase, steps);
    const fewest = chase.shortest.length;
    const earned =
      timeFactor * Math.max(0, 1 - hints / (HINTS_PER_STEP * fewest)) -
      TRY_COST * Math.min(tries, TRIES_COUNTED);
    const score = Math.min(proved ? 1 : BEST_WITHOUT_PROOF, Math.max(0, earned));
    return { score, proved, stars: !proved ? 1 : length <= fewest && hints === 0 ? 3 : 2 };
  },
};
