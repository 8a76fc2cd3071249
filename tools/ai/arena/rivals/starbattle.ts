import { range } from '../../../../engine/core/lists.js';
import { pick, seededRandom } from '../../../../engine/core/random.js';
import { randomAt } from '../../../../engine/turns/computer.js';
import type { Berth } from '../../../../engine/turns/starbattle/berths.js';
import { best, chartOf, countBerths } from '../../../../engine/turns/starbattle/computer.js';
import { FLEETS, randomFleet, SIDE, squaresOf } from '../../../../engine/turns/starbattle/fleet.js';
import { isDeploying, starbattle, type StarBattleState } from '../../../../engine/turns/starbattle/index.js';
import { hiddenFleet } from '../../../../engine/turns/starbattle/master/deploy.js';
import type { FleetName, Square } from '../../../../engine/turns/starbattle/types.js';
import type { Field, Player } from '../player.js';

const FLEETS_STUDIED = 1000;
const STUDY_SEED = 0x57d1;

/** Hard, but with a weight on each berth that it counts. */
const shooter = (weightOf: (berth: Berth) => number): Player<StarBattleState> => ({
  chooseMove(turn) {
    const random = randomAt({ ...turn, level: 'hard' });
    if (isDeploying(turn.view)) return { kind: 'place', vessels: randomFleet(turn.view.fleet, random) };
    const chart = chartOf(turn.view);
    return { kind: 'shoot', ...pick(random, best(chart.open, countBerths(chart, weightOf))) };
  },
});

const isOnEdge = ({ x, y }: Square): boolean => Math.min(x, y) === 0 || Math.max(x, y) === SIDE - 1;

/** Sweeps the edges for the long craft, then the middle; and then the same for the sputniks. */
const edges = () =>
  shooter(({ vessel }) => (vessel.length > 1 ? 1e4 : 1) * (squaresOf(vessel).every(isOnEdge) ? 100 : 1));

/** Has seen many of master's fleets, and expects each craft where it has most often lain. */
function habits(fleet: FleetName) {
  const random = seededRandom(STUDY_SEED);
  const seen = new Map<object, number>();
  for (const vessel of range(FLEETS_STUDIED).flatMap(() => hiddenFleet(fleet, random)))
    seen.set(vessel, (seen.get(vessel) ?? 0) + 1);
  return shooter(
    ({ vessel }) =>
      1 + (seen.get(vessel) ?? 0) / FLEETS[fleet].filter((length) => length === vessel.length).length,
  );
}

export const starbattleField: Field = {
  rivals: { edges, habits: ({ options }) => habits(starbattle.parseOptions(options).fleet) },
  // Random opening moves would deploy both fleets.
  opening: () => [],
};
