import { range } from '../../../engine/core/lists.js';
import { pick, seededRandom } from '../../../engine/core/random.js';
import { randomAt } from '../../../engine/turns/computer.js';
import { best, chartOf, type Chart } from '../../../engine/turns/starbattle/computer.js';
import {
  FLEETS,
  indexOf,
  randomFleet,
  SIDE,
  SQUARES,
  squaresOf,
} from '../../../engine/turns/starbattle/fleet.js';
import { isDeploying, starbattle, type StarBattleState } from '../../../engine/turns/starbattle/index.js';
import type { Berth } from '../../../engine/turns/starbattle/master/berths.js';
import { hiddenFleet } from '../../../engine/turns/starbattle/master/deploy.js';
import { berthsLeft } from '../../../engine/turns/starbattle/master/fleets.js';
import type { FleetName, Square } from '../../../engine/turns/starbattle/types.js';
import type { Field, Player } from '../player.js';

const FLEETS_STUDIED = 1000;
const STUDY_SEED = 0x57d1;

/** As hard does, it finishes a craft that it has hit, and fires where most berths cross; but each berth has a weight. */
function likeliestBy(chart: Chart, weightOf: (berth: Berth) => number): Square[] {
  const hits = chart.hits.map(indexOf);
  const worths = SQUARES.map(() => 0);
  for (const berth of berthsLeft(chart)) {
    if (hits.length > 0 && !hits.some((hit) => berth.squares.includes(hit))) continue;
    const craft = chart.afloat.filter((length) => length === berth.vessel.length).length;
    for (const square of berth.squares) worths[square] = (worths[square] ?? 0) + craft * weightOf(berth);
  }
  return best(chart.open, (square) => worths[indexOf(square)] ?? 0);
}

/** It deploys as hard does, so that only its shooting differs. */
const shooter = (weightOf: (berth: Berth) => number): Player<StarBattleState> => ({
  chooseMove(turn) {
    const random = randomAt({ ...turn, level: 'hard' });
    if (isDeploying(turn.view)) return { kind: 'place', vessels: randomFleet(turn.view.fleet, random) };
    return { kind: 'shoot', ...pick(random, likeliestBy(chartOf(turn.view), weightOf)) };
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
