import { range } from '../../engine/core/lists.js';
import { centreOf, inset, rectAround, type Rect, type Size } from '../stage/geometry.js';
import type { Pose } from '../stage/sprites.js';
import { FINGER } from '../stage/targets.js';

// In a card's pose, `unit` is its width.

/** A card's height, in widths. */
export const TALL = 1.4;
/** The share of a card's width that its rank and suit need. */
export const INDEX_SHARE = 0.42;
/** How much of a row shows above the next, in card widths: its ranks and suits. */
const ROW_STEP = 0.8;
/** A pair of cards with room around it, in card widths. */
const PAIR: Size = { width: 1.62, height: 1.72 };
/** Up to this many pairs keep one size. */
const USUAL_PAIRS = 3;

export interface Zones {
  /** For text and buttons. */
  readonly scale: number;
  readonly rim: number;
  /** Clockwise from the seat at the bottom. */
  readonly seats: readonly Rect[];
  readonly middle: Rect;
  readonly stock: Pose;
  readonly discards: Pose;
  readonly button: Rect;
  readonly hand: Rect;
  readonly cardWidth: number;
  readonly rows: number;
}

export const rectOf = (pose: Pose): Rect => rectAround(pose, pose.unit, pose.unit * TALL);

function rowOfSeats(row: Rect, count: number, scale: number): Rect[] {
  const step = Math.min(row.width / count, 190 * scale);
  return range(count).map((index) => {
    const x = centreOf(row).x + (index - (count - 1) / 2) * step;
    return rectAround({ x, y: centreOf(row).y }, Math.min(step - 4 * scale, 132 * scale), row.height);
  });
}

/** The piles lie on either side of the bout, or one above the other where it is narrow. */
function splitMiddle(area: Rect, cardWidth: number): Pick<Zones, 'middle' | 'stock' | 'discards'> {
  const { y } = centreOf(area);
  const isNarrow = area.width < 7 * cardWidth;
  const unit = Math.min(cardWidth * 0.78, area.height / (isNarrow ? 3.4 : 1.7));
  const side = unit * 1.9;
  const left = area.x + unit * 0.62;
  const pose = (x: number, below: number) => ({ x, y: y + below * unit, unit, turns: 0 });
  return {
    middle: { ...area, x: area.x + side, width: area.width - side * (isNarrow ? 1 : 2) },
    stock: pose(left, isNarrow ? -0.85 : 0),
    discards: isNarrow ? pose(left + unit * 0.15, 0.9) : pose(area.x + area.width - unit * 0.85, 0),
  };
}

/** `held` is the number of cards in the viewer's hand, or `null` for an onlooker. */
export function zonesFor(screen: Size, players: number, held: number | null): Zones {
  const room = Math.min(screen.width / 360, screen.height / 440);
  const scale = Math.max(1, room ** 0.75);
  const rim = 5 * scale;
  const cloth = inset({ x: 0, y: 0, width: screen.width, height: screen.height }, rim + 4 * scale);
  const bottom = cloth.y + cloth.height;
  const gap = 6 * scale;
  const far = { ...cloth, height: (room < 0.95 ? 66 : 74) * scale };

  // With no hand to show, the cards on the table have its room.
  const cardWidth = Math.round((held === null ? 80 : 62) * room);
  const perRow = Math.floor((cloth.width - cardWidth) / (cardWidth * INDEX_SHARE)) + 1;
  const rows = Math.max(1, Math.ceil((held ?? 0) / perRow));
  const handHeight = held === null ? 0 : cardWidth * (TALL + (rows - 1) * ROW_STEP);
  const hand = { ...cloth, y: bottom - handHeight, height: handHeight };

  // Playable cards stand a little above the hand.
  const barHeight = held === null ? far.height : FINGER * scale;
  const bar = { ...cloth, y: hand.y - (held === null ? 0 : cardWidth * 0.16) - barHeight, height: barHeight };
  const width = Math.min((bar.width - gap) / 2, 170 * scale);
  const { x } = centreOf(bar);
  const near = held === null ? rowOfSeats(bar, 1, scale) : [{ ...bar, x: x - gap / 2 - width, width }];

  const top = far.y + far.height + gap;
  return {
    ...{ scale, rim, hand, cardWidth, rows },
    ...splitMiddle({ ...cloth, y: top, height: bar.y - gap - top }, cardWidth),
    seats: [...near, ...rowOfSeats(far, players - 1, scale)],
    button: { ...bar, x: x + gap / 2, width },
  };
}

/** A card of the hand, and the part of it that no other covers. */
export interface Berth {
  readonly pose: Pose;
  readonly rect: Rect;
}

export function handBerths({ hand, cardWidth: unit, rows }: Zones, count: number): Berth[] {
  const perRow = Math.ceil(count / rows);
  const step = Math.min(unit * 1.06, (hand.width - unit) / Math.max(1, perRow - 1));
  return range(count).map((index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, count - row * perRow);
    const x = centreOf(hand).x + (column - (inRow - 1) / 2) * step;
    const pose = { x, y: hand.y + unit * (TALL / 2 + row * ROW_STEP), unit, turns: 0 };
    const width = column === inRow - 1 ? unit : Math.min(unit, step);
    return { pose, rect: { ...rectOf(pose), width, height: unit * (row === rows - 1 ? TALL : ROW_STEP) } };
  });
}

export interface Place {
  readonly attack: Pose;
  /** Aslant, and clear of the attack's rank and suit. */
  readonly defence: Pose;
  readonly rect: Rect;
}

/** Places for the pairs of a bout, in one row or two, whichever gives larger cards. */
export function boutPlaces({ middle, cardWidth }: Zones, count: number): Place[] {
  const sized = Math.max(count, USUAL_PAIRS);
  const unitIn = (rows: number) =>
    Math.min(
      cardWidth * 1.15,
      middle.width / Math.ceil(sized / rows) / PAIR.width,
      middle.height / rows / PAIR.height,
    );
  const rows = count > USUAL_PAIRS && unitIn(2) > unitIn(1) ? 2 : 1;
  const unit = Math.floor(unitIn(rows));
  const perRow = Math.ceil(count / rows);
  return range(count).map((index) => {
    const [row, column] = [Math.floor(index / perRow), index % perRow];
    const inRow = Math.min(perRow, count - row * perRow);
    const x = centreOf(middle).x + (column - (inRow - 1) / 2) * unit * PAIR.width;
    const y = centreOf(middle).y + (row - (rows - 1) / 2) * unit * PAIR.height;
    return {
      attack: { x: x - unit * 0.22, y: y - unit * 0.08, unit, turns: 0 },
      defence: { x: x + unit * 0.18, y: y + unit * 0.07, unit, turns: 0.08 },
      rect: rectAround({ x, y }, unit * PAIR.width, unit * PAIR.height),
    };
  });
}
