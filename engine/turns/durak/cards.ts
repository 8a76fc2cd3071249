import { at } from '../../core/lists.js';

export const RANKS = ['6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['S', 'H', 'C', 'D'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** Stored deals depend on this order. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card.slice(0, -1) as Rank;
export const suitOf = (card: Card): Suit => card.slice(-1) as Suit;

/** From 0 for a six to 8 for an ace. */
export const heightOf = (card: Card): number => RANKS.indexOf(rankOf(card));

export const beats = (card: Card, other: Card, trumps: Suit): boolean =>
  suitOf(card) === suitOf(other) ? heightOf(card) > heightOf(other) : suitOf(card) === trumps;

export const without = (cards: readonly Card[], gone: readonly Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));

/** The seat that holds the lowest trump, or seat 0 if nobody has one. */
export function firstAttacker(hands: readonly (readonly Card[])[], trumps: Suit): number {
  const holders = RANKS.map((rank) => hands.findIndex((hand) => hand.includes(`${rank}${trumps}`)));
  return at([...holders.filter((seat) => seat >= 0), 0], 0);
}
