import { boundsOf, centreOf, inset } from '../stage/geometry.js';
import { panelSprite, type Arrangement } from '../stage/sprites.js';
import { paintArrow, paintSpark, suggestedLabel } from '../turns/suggestion.js';
import { endId, tileId } from './in-play.js';
import type { Setting } from './types.js';

/** Adds the suggested move: an arrow from the tile to its end, or a spark on the Draw or Pass button. */
export function withSuggestion({ frame, zones, t }: Setting, table: Arrangement): Arrangement {
  const { suggestion } = frame;
  if (!suggestion) return table;
  const ids =
    suggestion.kind === 'play' ? [tileId(suggestion.tile), endId(suggestion.end)] : [suggestion.kind];
  const [from, to] = ids.map((id) => table.targets.find((target) => target.id === id)?.rect);
  if (!from) return table;
  const cell = zones.boneyard.height * 1.2;
  // From the tile's upper edge, which leaves its pips in sight.
  const tail = { x: centreOf(from).x, y: from.y + cell * 0.22 };
  const stops = to ? [tail, centreOf(to)] : [{ x: from.x + from.width, y: centreOf(from).y }];
  const area = inset(boundsOf(stops), -cell / 2);
  const look = JSON.stringify(stops);
  const sprite = panelSprite(`suggestion/${look}`, look, area, (pen) =>
    to ? paintArrow(pen, stops, cell) : paintSpark(pen, centreOf(area), cell * 0.2),
  );
  return {
    sprites: [...table.sprites, sprite],
    targets: table.targets.map((target) =>
      ids.includes(target.id)
        ? { ...target, label: suggestedLabel(target.label, t), suggested: target.id === ids[0] }
        : target,
    ),
  };
}
