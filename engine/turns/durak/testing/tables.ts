import type { Seat } from '../../contract.js';
import { playStep } from '../../step.js';
import { DECK, without, type Card } from '../cards.js';
import { durak } from '../index.js';
import { openBout } from '../rules.js';
import type { DurakOptions, DurakState } from '../types.js';

const cardsIn = (text: string) => text.split(' ').filter(Boolean) as Card[];

interface Setup {
  /** In the order of drawing. Its last card names trumps; without one they are diamonds. */
  readonly stock?: string;
  readonly variant?: DurakOptions['variant'];
  /** Nothing has been discarded yet. Otherwise every card that is not named has. */
  readonly isFirstBout?: boolean;
}

/** A table at which seat 0 is about to lead. */
export function tableOf(held: readonly string[], setup: Setup = {}): DurakState {
  const { variant = 'throw-in', isFirstBout = false } = setup;
  const [hands, stock] = [held.map(cardsIn), cardsIn(setup.stock ?? '')];
  const gone = without(DECK, [...hands.flat(), ...stock]);
  const trump = stock.at(-1) ?? gone.filter((card) => card.endsWith('D')).at(-1) ?? 'AD';
  const open = { variant, trump, discards: isFirstBout ? [] : gone, shown: hands.map(() => []) };
  return openBout({ ...open, hands, stock, outIn: hands.map(() => null) }, 1, 0);
}

/** Reads a seat and its move, such as `0 attack 6S`, `1 defend 7S 6S` or `1 take`. */
export function readMove(text: string): { seat: Seat; move: object } {
  const [seat, kind, card, against] = text.split(' ');
  return { seat: Number(seat), move: durak.parseMove({ kind, card, against }) };
}

/** The state after moves that are parted by commas. */
export const after = (state: DurakState, moves: string): DurakState =>
  moves
    .split(', ')
    .reduce(
      (before, text) => playStep(durak, before, { ...readMove(text), seed: 0, ply: 0 }).state as DurakState,
      state,
    );
