import type { Rect } from '../../../scenes/stage/geometry.js';
import type { Direction } from '../../../scenes/stage/services.js';

type Span = readonly [start: number, end: number];

/** A rectangle's extent along a direction, growing that way, and its extent across. */
function spans({ x, y, width, height }: Rect, direction: Direction): [along: Span, across: Span] {
  const [horizontal, vertical]: [Span, Span] = [
    [x, x + width],
    [y, y + height],
  ];
  const [along, across] =
    direction === 'left' || direction === 'right' ? [horizontal, vertical] : [vertical, horizontal];
  return [direction === 'left' || direction === 'up' ? [-along[1], -along[0]] : along, across];
}

const middle = ([start, end]: Span): number => (start + end) / 2;

function effort(from: Rect, to: Rect, direction: Direction): number {
  const [fromAlong, fromAcross] = spans(from, direction);
  const [toAlong, toAcross] = spans(to, direction);
  if (toAlong[0] < middle(fromAlong) - 1 || middle(toAlong) <= middle(fromAlong)) return Infinity;
  const ahead = Math.max(0, toAlong[0] - fromAlong[1]);
  const aside = Math.max(0, toAcross[0] - fromAcross[1] + 1, fromAcross[0] - toAcross[1] + 1);
  return ahead + 3 * aside + 0.1 * Math.abs(middle(toAcross) - middle(fromAcross));
}

/** What lies next in a direction, preferring what is in line over what is merely close. */
export function nearestIn<T>(
  direction: Direction,
  from: Rect,
  items: readonly T[],
  rectOf: (item: T) => Rect,
): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const cost = effort(from, rectOf(item), direction);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}
