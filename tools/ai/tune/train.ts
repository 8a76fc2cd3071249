import { shuffled, type Random } from '../../../engine/core/random.js';
import { startProgress } from '../../setup/command/progress.js';

export interface Learner<Lesson> {
  study(lesson: Lesson): void;
  /** Moves the weights by what was studied since the last step. `eagerness` is the share of the full rate. */
  step(eagerness: number): void;
}

const BATCH = 1024;
const WARM_UP_STEPS = 100;

/** Passes over the lessons in a new order each time, at a rate that rises briefly and then falls to nothing. */
export function train<Lesson>(
  learner: Learner<Lesson>,
  lessons: readonly Lesson[],
  passes: number,
  random: Random,
): void {
  const steps = Math.floor((passes * lessons.length) / BATCH);
  const progress = startProgress('Fitting', steps);
  let studied = 0;
  for (let pass = 0; pass < passes; pass++)
    for (const lesson of shuffled(random, lessons)) {
      learner.study(lesson);
      if (++studied % BATCH !== 0) continue;
      const step = studied / BATCH;
      learner.step((1 - step / steps) * Math.min(1, step / WARM_UP_STEPS));
      progress.step();
    }
  progress.stop();
}
