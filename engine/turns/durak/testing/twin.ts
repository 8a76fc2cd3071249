import { at } from '../../../core/lists.js';
import { shuffled } from '../../../core/random.js';
import type { MakeTwin } from '../../testing/twins.js';
import { DECK, firstAttacker, suitOf, without, type Card } from '../cards.js';
import type { DurakMove, DurakState } from '../types.js';

/** The same moves from a deal in which the cards that the viewer never saw have changed places. */
export const makeTwin: MakeTwin<DurakState> = (played, viewer, random) => {
  const states: readonly DurakState[] = played.states;
  const moves = played.moves as readonly DurakMove[];
  const start = at(states, 0);
  const unseen = without(DECK, [
    start.trump,
    ...moves.flatMap((move) => ('card' in move ? [move.card] : [])),
    ...(viewer === null ? [] : states.flatMap(({ hands }) => at(hands, viewer))),
  ]);
  for (;;) {
    const others = shuffled(random, unseen);
    const swap = (card: Card) => others[unseen.indexOf(card)] ?? card;
    const deal = { hands: start.hands.map((hand) => hand.map(swap)), stock: start.stock.map(swap) };
    // Who has the lowest trump is the one thing that the rules tell of a deal.
    if (firstAttacker(deal.hands, suitOf(start.trump)) !== start.bout.leader) continue;
    const isFreshlyDealt = ({ bout }: DurakState) => bout.number === 1 && bout.table.length === 0;
    return { moves, rig: (state) => (isFreshlyDealt(state) ? { ...state, ...deal } : state) };
  }
};
