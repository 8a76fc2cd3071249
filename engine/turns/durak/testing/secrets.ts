import { at } from '../../../core/lists.js';
import { shuffled } from '../../../core/random.js';
import type { WithOtherSecrets } from '../../testing/secrets.js';
import { without } from '../cards.js';
import type { DurakState } from '../types.js';

/** Deals again every card that the viewer has not seen, and reorders the hands that it cannot see. */
export const withOtherSecrets: WithOtherSecrets<DurakState> = (state, viewer, random) => {
  const hidden = state.hands.filter((_, seat) => seat !== viewer).flat();
  const pool = shuffled(random, without([...hidden, ...state.stock], [state.trump, ...state.shown.flat()]));
  const hands = state.hands.map((hand, seat) => {
    const shown = at(state.shown, seat);
    return seat === viewer
      ? hand
      : shuffled(random, [...shown, ...pool.splice(0, hand.length - shown.length)]);
  });
  return { ...state, hands, stock: [...pool, ...state.stock.slice(-1)] };
};
