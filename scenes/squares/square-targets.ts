import type { Rect } from '../stage/geometry.js';
import type { Words } from '../stage/services.js';
import type { Target } from '../stage/targets.js';
import type { TwoSeatTypes } from '../turns/board-scene.js';
import { suggestedLabel } from '../turns/suggestion.js';
import type { MoveEntry } from './move-entry.js';
import { SQUARES, type Piece, type Route, type Square } from './squares.js';

interface Board {
  readonly t: Words;
  readonly nameOf: (piece: Piece) => string;
  readonly rectOf: (square: Square) => Rect;
}

/** The 64 squares, each with what is on it and what a touch there could do. */
export function squareTargets<Game extends TwoSeatTypes>(
  { placement, landings, movable, phase, route }: MoveEntry<Game>,
  [origin, ...suggested]: Route,
  { t, nameOf, rectOf }: Board,
): Target[] {
  return SQUARES.map((square): Target => {
    const piece = placement.get(square);
    const selected = phase === 'entering' && square === route.at(-1);
    const isDraggable = selected || movable.has(square);
    const isQueued = phase === 'queued' && route.includes(square);
    const wording = landings.has(square) ? 'destination' : isQueued ? 'premove' : 'square';
    const plain = t(`squares:${wording}`, { square, what: piece ? nameOf(piece) : t('squares:empty') });
    const isOrigin = square === origin;
    const label = isOrigin || suggested.includes(square) ? suggestedLabel(plain, t) : plain;
    return {
      id: square,
      rect: rectOf(square),
      label:
        isOrigin && suggested.length > 0
          ? t('table:suggestion.from', { label: plain, to: suggested.join(', ') })
          : label,
      suggested: isOrigin,
      enabled: isDraggable || landings.has(square),
      ...(isDraggable && { gesture: 'drag', selected }),
    };
  });
}
