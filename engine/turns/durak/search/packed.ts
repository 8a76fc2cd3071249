// Cards and moves as numbers. The 27 plain cards come first, by rank and then suit, and the nine trumps after
// them, so a lower number is a cheaper card. A set of cards is two words of bits: one plain, one of trumps.
import { lowestBit } from '../../../core/bits.js';
import { heightOf, suitOf, SUITS, type Card } from '../cards.js';
import type { DurakMove } from '../types.js';

export const FIRST_TRUMP = 27;
export const NO_CARD = -1;
const ONE_SUIT = 0o111111111;

export function packCard(card: Card, trump: Card): number {
  const plainSuit = SUITS.filter((suit) => suit !== suitOf(trump)).indexOf(suitOf(card));
  return plainSuit < 0 ? FIRST_TRUMP + heightOf(card) : 3 * heightOf(card) + plainSuit;
}

export const heightAt = (card: number): number => (card < FIRST_TRUMP ? (card / 3) | 0 : card - FIRST_TRUMP);
export const plainBit = (card: number): number => (card < FIRST_TRUMP ? 1 << card : 0);
export const trumpBit = (card: number): number => (card < FIRST_TRUMP ? 0 : 1 << (card - FIRST_TRUMP));

/** The plain cards of a rank. */
export const plainAt = (height: number): number => 7 << (3 * height);
export const plainBeating = (card: number): number => (card < FIRST_TRUMP - 3 ? ONE_SUIT << (card + 3) : 0);
export const trumpsBeating = (card: number): number => (card < FIRST_TRUMP ? -1 : -2 << (card - FIRST_TRUMP));

export const cheapestOf = (plain: number, trumps: number): number =>
  plain !== 0 ? lowestBit(plain) : trumps !== 0 ? FIRST_TRUMP + lowestBit(trumps) : NO_CARD;

// A move is its kind, plus its card, plus the card that it beats times `AGAINST`.
const CARD_BITS = 6;
export const AGAINST = 1 << CARD_BITS;
const KIND = AGAINST << CARD_BITS;
export const ATTACK = 0;
export const DEFEND = KIND;
export const TRANSFER = 2 * KIND;
export const TAKE = 3 * KIND;
export const DONE = 4 * KIND;
const KINDS = { attack: ATTACK, defend: DEFEND, transfer: TRANSFER, take: TAKE, done: DONE };

export const kindIn = (move: number): number => move & -KIND;
export const cardIn = (move: number): number => move & (AGAINST - 1);
export const againstIn = (move: number): number => (move >> CARD_BITS) & (AGAINST - 1);

export const packMove = (move: DurakMove, trump: Card): number =>
  KINDS[move.kind] +
  ('card' in move ? packCard(move.card, trump) : 0) +
  ('against' in move ? AGAINST * packCard(move.against, trump) : 0);
