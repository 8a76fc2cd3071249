import { range } from '../../../../engine/core/lists.js';
import type { Random } from '../../../../engine/core/random.js';
import { FINENESS, LANES, SCALE, SIGNS } from '../../../../engine/turns/gomoku/master/network.js';
import { OPEN_FOUR, OPEN_ONE, OPEN_THREE } from '../../../../engine/turns/gomoku/master/shapes.js';
import {
  GRADE_COUNT,
  gradeOf,
  LIVE,
  STAR_SHAPES,
  THREE,
} from '../../../../engine/turns/gomoku/master/stars.js';
import {
  linksFrom,
  MOVING,
  POSITION_TERMS,
  TURN,
  WAITING,
} from '../../../../engine/turns/gomoku/master/terms.js';
import { expectedScore } from '../fit.js';
import type { Outcome } from './lessons.js';
import { addScaled, pairsIn, SharedWeights, type Part } from './shared-weights.js';

const PACE = { rate: 0.01, decay: 0.3 };
/** The hidden lanes help only if they start small, and learn more slowly than the first. */
const HIDDEN = { start: 0.01, share: 0.4 };
/** The lowest grade that few crossings have. */
const RARE = 4;

/** A term has a part of its own, and parts in common with its like. */
function partsByTerm(): Part[][] {
  const parts = range(POSITION_TERMS).map((): Part[] => []);
  parts[TURN] = [{ name: 'turn', share: 3 }];
  for (const table of [MOVING, WAITING])
    STAR_SHAPES.forEach((shapes, star) => {
      const share = gradeOf(shapes) < RARE ? 0.075 : 0.3;
      parts[table + star] = [{ name: `${table + star}`, share }, ...pairsIn(table, shapes, share)];
    });
  for (const waits of [0, 1])
    for (let grade = THREE; grade < GRADE_COUNT; grade++)
      for (let shape = OPEN_ONE; shape < OPEN_FOUR; shape++)
        for (let end = LIVE; end < GRADE_COUNT; end++) {
          const term = linksFrom(waits, grade, shape) + end;
          parts[term] = [
            { name: `${term}`, share: 0.3 },
            { name: `link ${waits} ${shape} ${end}`, share: 0.15 },
            { name: `threat ${waits} ${grade} ${shape < OPEN_THREE} ${end}`, share: 0.15 },
          ];
        }
  return parts;
}

/** Teaches the network what the mover goes on to score. */
export class WorthLearner {
  /** In log odds. */
  private readonly weights: SharedWeights;
  private readonly sums = new Float32Array(LANES);

  constructor(random: Random) {
    this.weights = new SharedWeights(partsByTerm(), LANES, () => (random() - 0.5) * HIDDEN.start, PACE);
  }

  /** Gives the cross-entropy. */
  study({ terms, counts, result }: Outcome): number {
    const { values, slopes } = this.weights;
    const sums = this.sums.fill(0);
    for (let index = 0; index < terms.length; index++)
      addScaled(sums, 0, values, LANES * (terms[index] ?? 0), counts[index] ?? 0, LANES);
    // From here on, a lane holds how fast the lead changes with its sum.
    let lead = 0;
    sums.forEach((sum, lane) => {
      const slope = lane === 0 ? 1 : HIDDEN.share * (SIGNS[lane] ?? 0) * Math.sign(sum);
      lead += slope * sum;
      sums[lane] = slope;
    });
    const expected = expectedScore(lead, 1);
    const error = expected - result;
    for (let index = 0; index < terms.length; index++)
      addScaled(slopes, LANES * (terms[index] ?? 0), sums, 0, error * (counts[index] ?? 0), LANES);
    return -result * Math.log(expected) - (1 - result) * Math.log(1 - expected);
  }

  step(eagerness: number): void {
    this.weights.step(eagerness);
  }

  worths(): number[] {
    return Array.from(this.weights.values, (value, index) =>
      Math.round(value * (index % LANES ? HIDDEN.share : 1) * SCALE * FINENESS),
    );
  }
}
