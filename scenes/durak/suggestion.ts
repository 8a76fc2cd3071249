import type { Arrangement } from '../stage/sprites.js';
import { withSuggestedMove } from '../turns/suggestion.js';
import { cardId, placeOf, type Setting } from './types.js';

/** Adds the suggested move: an arrow from the card to its place, or a spark on the button. */
export function withSuggestion(
  { frame: { suggestion }, zones, t }: Setting,
  table: Arrangement,
): Arrangement {
  if (!suggestion) return table;
  const ids = 'card' in suggestion ? [cardId(suggestion.card), placeOf(suggestion)] : [suggestion.kind];
  return withSuggestedMove(table, ids, { cell: zones.cardWidth, tailBelowTop: -0.1 }, t);
}
