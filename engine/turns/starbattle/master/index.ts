import { quickRandom } from '../../../core/chance.js';
import { at } from '../../../core/lists.js';
import { pick } from '../../../core/random.js';
import type { Master, Pondering } from '../../master.js';
import { berthsLeft } from '../berths.js';
import { best, chartOf, type Chart } from '../computer.js';
import { indexOf, SQUARES } from '../fleet.js';
import { isDeploying } from '../index.js';
import type { Square, StarBattleMove, StarBattleState } from '../types.js';
import { hiddenFleet } from './deploy.js';
import { FleetTally } from './fleets.js';

/** Finishing a craft is a choice among four squares at most, which takes fewer fleets to settle. */
const FLEETS_TRIED = { searching: 1250, finishing: 250 };
const FLEETS_BETWEEN_LOOKS = 250;

/** Where a long craft most likely lies. Sputniks can wait, since the debris of long craft narrows the search for them. */
function likeliestSquares(chart: Chart, { random, shouldStop }: Pondering): readonly Square[] {
  if (chart.afloat.every((length) => length === 1)) return chart.open;
  const berths = berthsLeft(chart.sector, chart.afloat);
  const tally = new FleetTally(chart, berths, quickRandom(random));
  const fleets = chart.hits.length > 0 ? FLEETS_TRIED.finishing : FLEETS_TRIED.searching;
  for (let tried = 1; tried <= fleets; tried++) {
    tally.addFleet();
    if (tried % FLEETS_BETWEEN_LOOKS === 0 && shouldStop()) break;
  }
  const weights = new Float64Array(SQUARES.length);
  for (const { id, squares } of berths.filter(({ vessel }) => vessel.length > 1))
    for (const square of squares) weights[square] = at(weights, square) + at(tally.weights, id);
  return best(chart.open, (square) => at(weights, indexOf(square)));
}

export const master: Master<StarBattleState, StarBattleMove> = {
  chooseMove: (view, pondering) =>
    isDeploying(view)
      ? { kind: 'place', vessels: hiddenFleet(view.fleet, pondering.random) }
      : { kind: 'shoot', ...pick(pondering.random, likeliestSquares(chartOf(view), pondering)) },
};
