import type { Position, Seat, Viewer } from '../contract.js';
import type { Card } from './cards.js';

export const PLAYER_COUNTS = [2, 3, 4, 5, 6] as const;
export const VARIANTS = ['throw-in', 'transfer'] as const;

export const FULL_HAND = 6;
/** The most attacking cards in a bout. Until the first discard it is one fewer. */
export const LONGEST_BOUT = 6;

export interface DurakOptions {
  readonly players: number;
  readonly variant: (typeof VARIANTS)[number];
}

export type CardMove =
  | { readonly kind: 'attack' | 'transfer'; readonly card: Card }
  | { readonly kind: 'defend'; readonly card: Card; readonly against: Card };

export type DurakMove = CardMove | { readonly kind: 'take' | 'done' };

/** An attacking card, and the card that has beaten it. */
export interface Pair {
  readonly attack: Card;
  readonly defence: Card | null;
}

export interface Bout {
  /** Counted from 1. */
  readonly number: number;
  /** Who leads its first card, and draws first after it. */
  readonly leader: Seat;
  /** The leader, or whoever last passed the attack on. */
  readonly attacker: Seat;
  readonly defender: Seat;
  /** The most attacking cards that it may have. */
  readonly limit: number;
  readonly table: readonly Pair[];
  /** The defender has said `take`. */
  readonly taking: boolean;
  /** Who has said `done` since the last new rank. */
  readonly done: readonly Seat[];
}

/** What anyone at the table has seen. */
export interface OpenTable extends Position, Pick<DurakOptions, 'variant'> {
  /** The card that was turned up to name trumps. */
  readonly trump: Card;
  /** Once the game is over, its last bout. */
  readonly bout: Bout;
  readonly discards: readonly Card[];
  /** By seat, the cards that all saw go into that hand and that are still there. */
  readonly shown: readonly (readonly Card[])[];
  /** By seat, the number of the bout in which it went out. */
  readonly outIn: readonly (number | null)[];
}

export interface DurakState extends OpenTable {
  readonly hands: readonly (readonly Card[])[];
  /** In the order of drawing, so the turned-up trump is last. */
  readonly stock: readonly Card[];
}

/** The open table with its counts: all that decides who may move. */
export interface CountedTable extends OpenTable {
  readonly handCounts: readonly number[];
  readonly stockCount: number;
}

export interface DurakView extends CountedTable {
  readonly viewer: Viewer;
  /** The viewer's cards, in the order they came; none for an onlooker. */
  readonly hand: readonly Card[];
}

export interface BoutResult {
  readonly defender: Seat;
  readonly taken: boolean;
  readonly table: readonly Pair[];
  /** The seats that went out with it. */
  readonly out: readonly Seat[];
}

export type DurakEvent = DurakMove & {
  readonly by: Seat;
  /** It is the first card of a bout. */
  readonly lead?: true;
  /** It put a new rank on the table, which asks everyone again. */
  readonly newRank?: true;
  /** Who defends after a transfer. */
  readonly to?: Seat;
  readonly ended?: BoutResult;
};
