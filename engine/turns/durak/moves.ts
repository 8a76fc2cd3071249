import { at } from '../../core/lists.js';
import { activeSeats } from '../contract.js';
import { hasRankOf, nextIn, unanswered } from './bout.js';
import { beats, suitOf } from './cards.js';
import type { DurakMove, DurakView } from './types.js';

export const REFUSALS = {
  'not-held': 'You do not hold that card.',
  'must-lead': 'A bout begins with a card.',
  'must-defend': 'The defender beats the cards or takes them.',
  'not-defending': 'Only the defender may do that.',
  'no-such-rank': 'No card of that rank is on the table.',
  'no-such-attack': 'That card is not waiting to be beaten.',
  'too-low': 'A card is beaten by a higher one of its suit, or by a trump.',
  'no-transfers': 'This game is played without transfers.',
  'already-beaten': 'An attack cannot be passed on once a card of it is beaten.',
  'too-few-cards': 'The next player holds too few cards.',
} as const;

export type Refusal = keyof typeof REFUSALS;

function whyNoTransfer(view: DurakView): Refusal | null {
  const { table, defender } = view.bout;
  if (view.variant !== 'transfer') return 'no-transfers';
  if (table.some(({ defence }) => defence)) return 'already-beaten';
  const next = nextIn(view, defender);
  return next === defender || at(view.handCounts, next) <= table.length ? 'too-few-cards' : null;
}

/** Why an active seat may not make this move. It reads that seat's view, so a refusal tells it nothing new. */
export function refusalOf(view: DurakView, move: DurakMove): Refusal | null {
  const { bout, viewer, hand, trump } = view;
  const isLead = bout.table.length === 0;
  if ('card' in move && !hand.includes(move.card)) return 'not-held';
  if (isLead) return move.kind === 'attack' ? null : 'must-lead';
  const isAttacking = move.kind === 'attack' || move.kind === 'done';
  if (isAttacking === (viewer === bout.defender)) return isAttacking ? 'must-defend' : 'not-defending';
  if (!('card' in move)) return null;
  if (move.kind === 'defend') {
    if (!unanswered(bout).includes(move.against)) return 'no-such-attack';
    return beats(move.card, move.against, suitOf(trump)) ? null : 'too-low';
  }
  const barred = move.kind === 'transfer' ? whyNoTransfer(view) : null;
  return barred ?? (hasRankOf(bout.table, move.card) ? null : 'no-such-rank');
}

/** The viewer's moves. */
export function legalMoves(view: DurakView): DurakMove[] {
  const { viewer, hand, bout } = view;
  if (viewer === null || !activeSeats(view).includes(viewer)) return [];
  const open = unanswered(bout);
  const tried: DurakMove[] =
    viewer === bout.defender
      ? [
          ...hand.flatMap((card) => open.map((against) => ({ kind: 'defend' as const, card, against }))),
          ...hand.map((card) => ({ kind: 'transfer' as const, card })),
          { kind: 'take' },
        ]
      : [...hand.map((card) => ({ kind: 'attack' as const, card })), { kind: 'done' }];
  return tried.filter((move) => refusalOf(view, move) === null);
}
