import { DECK, without, type Card } from './cards.js';
import { openBout } from './rules.js';
import type { DurakOptions, DurakState } from './types.js';

const cardsIn = (text: string) => text.split(' ').filter(Boolean) as Card[];

interface Setup {
  /** In the order of drawing. Its last card names trumps; without one they are diamonds. */
  readonly stock?: string;
  readonly variant?: DurakOptions['variant'];
  readonly leader?: number;
  /** Nothing has been discarded yet. Otherwise every card that is not named has. */
  readonly isFirstBout?: boolean;
}

/** A table at which the leader, by default seat 0, is about to lead. */
export function tableOf(held: readonly string[], setup: Setup = {}): DurakState {
  const { variant = 'throw-in', isFirstBout = false, leader = 0 } = setup;
  const [hands, stock] = [held.map(cardsIn), cardsIn(setup.stock ?? '')];
  const gone = without(DECK, [...hands.flat(), ...stock]);
  const trump = stock.at(-1) ?? gone.findLast((card) => card.endsWith('D')) ?? 'AD';
  const open = { variant, trump, discards: isFirstBout ? [] : gone, shown: hands.map(() => []) };
  return openBout({ ...open, hands, stock, outIn: hands.map(() => null) }, 1, leader);
}
