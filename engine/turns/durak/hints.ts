import { at } from '../../core/lists.js';
import type { Reason } from '../hint.js';
import { hasRankOf, unanswered } from './bout.js';
import { beats, heightOf, rankOf, RANKS, suitOf, type Card } from './cards.js';
import { legalMoves } from './moves.js';
import type { CardMove, DurakMove, DurakView } from './types.js';

const isTrump = ({ trump }: DurakView, card: Card): boolean => suitOf(card) === suitOf(trump);
const costOf = (view: DurakView, card: Card): number =>
  heightOf(card) + (isTrump(view, card) ? RANKS.length : 0);
const isCheapest = (view: DurakView, card: Card, among: readonly Card[]): boolean =>
  among.every((other) => costOf(view, other) >= costOf(view, card));

const answersTo = ({ hand, trump }: DurakView, attack: Card): Card[] =>
  hand.filter((card) => beats(card, attack, suitOf(trump)));

function whyTake(view: DurakView): string | null {
  const answers = unanswered(view.bout).map((attack) => answersTo(view, attack));
  if (answers.some((cards) => cards.length === 0)) return 'cannotBeat';
  return answers.some((cards) => cards.every((card) => isTrump(view, card))) ? 'saveTrumps' : null;
}

function whyAttack(view: DurakView, card: Card): string | null {
  const { bout, hand, shown, handCounts, trump } = view;
  if (bout.taking) return 'pileOn';
  const known = at(shown, bout.defender);
  if (known.length === handCounts[bout.defender] && !known.some((held) => beats(held, card, suitOf(trump))))
    return 'unbeatable';
  if (bout.table.length > 0) return isTrump(view, card) ? null : 'shed';
  if (hand.some((other) => other !== card && rankOf(other) === rankOf(card))) return 'pair';
  return isCheapest(view, card, hand) ? 'lowest' : null;
}

function whyPlay(view: DurakView, move: CardMove): string | null {
  if (view.hand.length === 1 && view.stockCount === 0) return 'lastCard';
  if (move.kind !== 'defend') return move.kind === 'transfer' ? 'transfer' : whyAttack(view, move.card);
  if (hasRankOf(view.bout.table, move.card)) return 'noNewRank';
  return isCheapest(view, move.card, answersTo(view, move.against)) ? 'cheapest' : null;
}

function keyFor(view: DurakView, move: DurakMove): string | null {
  if ('card' in move) return whyPlay(view, move);
  if (move.kind === 'take') return whyTake(view);
  return legalMoves(view).length === 1 ? 'nothingToThrow' : 'keep';
}

export function reasonFor(view: DurakView, move: DurakMove): Reason | null {
  const key = keyFor(view, move);
  return key === null ? null : { key };
}
