import { at, range } from '../../../../engine/core/lists.js';
import { BIT, TERMS_A_MOVE } from '../../../../engine/turns/gomoku/master/policy.js';
import { STAR_COUNT, STAR_SHAPES } from '../../../../engine/turns/gomoku/master/stars.js';
import { BOTH, MOVE_TERMS } from '../../../../engine/turns/gomoku/master/terms.js';
import type { Preference } from './lessons.js';
import { EMPTY } from './self-play.js';
import { pairsIn, SharedWeights, type Part } from './shared-weights.js';

const PACE = { rate: 0.03, decay: 0.1 };

/** The tables by star come first. */
function partsOf(term: number): Part[] {
  const star = term % STAR_COUNT;
  return [
    { name: `${term}`, share: 1 },
    ...(term < BOTH ? pairsIn(term - star, at(STAR_SHAPES, star), 1) : []),
  ];
}

/** Teaches the policy which move a search will prefer, by softmax regression. */
export class MeritLearner {
  /** In log odds. */
  private readonly weights = new SharedWeights(range(MOVE_TERMS).map(partsOf), 1, () => 0, PACE);
  private readonly odds = new Float64Array(EMPTY.board.length);

  /** Gives the cross-entropy. */
  study({ terms, best }: Preference): number {
    const { odds } = this;
    const { values, slopes } = this.weights;
    const moves = terms.length / TERMS_A_MOVE;
    let total = 0;
    for (let move = 0, index = 0; move < moves; move++) {
      let merit = 0;
      for (let left = TERMS_A_MOVE; left > 0; left--) merit += values[terms[index++] ?? 0] ?? 0;
      total += odds[move] = Math.exp(merit);
    }
    for (let move = 0, index = 0; move < moves; move++) {
      const slope = (odds[move] ?? 0) / total - Number(move === best);
      for (let left = TERMS_A_MOVE; left > 0; left--) {
        const term = terms[index++] ?? 0;
        slopes[term] = (slopes[term] ?? 0) + slope;
      }
    }
    return -Math.log(at(odds, best) / total);
  }

  step(eagerness: number): void {
    this.weights.step(eagerness);
  }

  merits(): number[] {
    return Array.from(this.weights.values, (value) => Math.round((value * BIT) / Math.LN2));
  }
}
