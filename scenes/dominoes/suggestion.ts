import type { Arrangement } from '../stage/sprites.js';
import { withSuggestedMove } from '../turns/suggestion.js';
import { endId, tileId } from './in-play.js';
import type { Setting } from './types.js';

/** Adds the suggested move: an arrow from the tile to its end, or a spark on the Draw or Pass button. */
export function withSuggestion({ frame, zones, t }: Setting, table: Arrangement): Arrangement {
  const { suggestion } = frame;
  if (!suggestion) return table;
  const ids =
    suggestion.kind === 'play' ? [tileId(suggestion.tile), endId(suggestion.end)] : [suggestion.kind];
  return withSuggestedMove(table, ids, { cell: zones.boneyard.height * 1.2, tailBelowTop: 0.22 }, t);
}
