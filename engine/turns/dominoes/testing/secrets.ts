import { shuffled } from '../../../core/random.js';
import type { WithOtherSecrets } from '../../testing/secrets.js';
import type { DominoesState } from '../types.js';

/** Deals again every tile that the viewer cannot see. */
export const withOtherSecrets: WithOtherSecrets<DominoesState> = (state, viewer, random) => {
  const hidden = state.held.filter((_, seat) => seat !== viewer).flat();
  const pool = shuffled(random, [...hidden, ...state.boneyard]);
  const held = state.held.map((tiles, seat) => (seat === viewer ? tiles : pool.splice(0, tiles.length)));
  return { ...state, held, boneyard: pool };
};
