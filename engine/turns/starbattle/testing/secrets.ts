import { shuffled, type Random } from '../../../core/random.js';
import { bySide } from '../../two-seats.js';
import type { WithOtherSecrets } from '../../testing/secrets.js';
import { berthsFor, squaresOf } from '../fleet.js';
import { deployed, markAt, MARKS } from '../sector.js';
import type { Sector, StarBattleState, Vessel } from '../types.js';

/** Moves each craft that was never hit to another place that no shot has reached. */
function rearranged(sector: Sector, random: Random): Sector {
  const untouched = (vessel: Vessel) =>
    squaresOf(vessel).every((square) => markAt(sector, square) === MARKS.unknown);
  let { vessels } = sector;
  for (const vessel of sector.vessels.filter(untouched)) {
    const others = vessels.filter((other) => other !== vessel);
    vessels = [...others, shuffled(random, berthsFor(vessel.length, others)).find(untouched) ?? vessel];
  }
  return { ...sector, vessels: deployed(vessels).vessels };
}

export const withOtherSecrets: WithOtherSecrets<StarBattleState> = (state, viewer, random) => ({
  ...state,
  sectors: bySide((seat) =>
    seat === viewer ? state.sectors[seat] : rearranged(state.sectors[seat], random),
  ),
});
