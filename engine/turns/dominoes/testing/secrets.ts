import { roll, shuffled } from '../../../core/random.js';
import { bySeat } from '../../contract.js';
import type { WithOtherSecrets } from '../../testing/secrets.js';
import type { DominoesState } from '../types.js';

/** Deals again every tile that the viewer cannot see, and changes the seed of the hands to come. */
export const withOtherSecrets: WithOtherSecrets<DominoesState> = (state, viewer, random) => {
  const hidden = state.held.filter((_, seat) => seat !== viewer).flat();
  const pool = shuffled(random, [...hidden, ...state.boneyard]);
  const held = bySeat((seat) =>
    seat === viewer ? state.held[seat] : pool.splice(0, state.held[seat].length),
  );
  return { ...state, seed: roll(random, 0, 2 ** 32 - 1), held, boneyard: pool };
};
