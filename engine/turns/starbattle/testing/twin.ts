import { at } from '../../../core/lists.js';
import { SIDES } from '../../two-seats.js';
import type { MakeTwin } from '../../testing/twins.js';
import type { StarBattleState } from '../types.js';
import { withOtherSecrets } from './secrets.js';

/** The same shots at other fleets. The first two moves deploy them, in seat order. */
export const makeTwin: MakeTwin<StarBattleState> = ({ states, moves }, viewer, random) => {
  const { sectors } = withOtherSecrets(at<StarBattleState>(states, states.length - 1), viewer, random);
  const fleets = SIDES.map((seat) =>
    seat === viewer ? at(moves, seat) : { kind: 'place', vessels: sectors[seat].vessels },
  );
  return { moves: [...fleets, ...moves.slice(fleets.length)].slice(0, moves.length) };
};
