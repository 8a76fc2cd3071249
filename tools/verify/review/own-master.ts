import { at } from '../../../engine/core/lists.js';
import type { Judge } from '../../../engine/turns/judge.js';
import type { Match } from '../../../engine/turns/match.js';
import { positionsOf } from '../../../engine/turns/replay.js';
import { EFFORTS, FULL_EFFORT, lossIn, reviewMatch, type Slip } from '../../../engine/turns/review.js';
import { Cache } from '../../setup/command/cache.js';
import type { Reference } from './tally.js';

const TIMES = 20;

/** The judge with every effort multiplied. */
export const scaled = (judge: Judge, times: number): Judge => ({
  weigh(state, weighing) {
    const judgement = judge.weigh(state, { ...weighing, effort: times * weighing.effort });
    return { ...judgement, spent: judgement.spent / times };
  },
});

/** The same review with every search twenty times as long. A loss that it does not mark counts as none. */
export function masterReference(judge: Judge, version: string): Reference {
  const stronger = scaled(judge, TIMES);
  const reviews = new Cache<readonly Slip[]>('review', `slips-${version}`);
  const gains = new Cache<number>('review', `gains-${version}`);
  const keyOf = ({ options, plies }: Match, ...more: unknown[]) =>
    JSON.stringify([EFFORTS, options, plies.map(({ move }) => move), more]);
  const slipsIn = (match: Match) => reviews.get(keyOf(match), () => reviewMatch(match, stronger).slips);

  return {
    name: `Master at ${TIMES} times the effort`,
    async lossesIn(match) {
      const slips = await slipsIn(match);
      return match.plies.map((_, ply) => slips.find((slip) => slip.ply === ply)?.loss ?? 0);
    },
    async gainOf(match, ply, better) {
      const own = (await slipsIn(match)).find((slip) => slip.ply === ply);
      if (own && JSON.stringify(own.better) === JSON.stringify(better)) return own.loss;
      const weighing = {
        effort: FULL_EFFORT,
        among: [better],
        compare: at(match.plies, ply).move,
      };
      return gains.get(keyOf(match, ply, better), () =>
        lossIn(stronger.weigh(at(positionsOf(match), ply), weighing)),
      );
    },
  };
}
