// The line snakes out from the lead: the right end along and down, the left end along and up. A tile's
// place depends only on the tiles between it and the lead, so nothing laid ever moves against the rest.
// When the line outgrows the table, the whole of it slides, and then shrinks, by the least that will do.
import { at, range, sum } from '../../engine/core/lists.js';
import type { End, Line } from '../../engine/turns/dominoes/line.js';
import { isDouble } from '../../engine/turns/dominoes/tiles.js';
import {
  boundsOf,
  centreOf,
  clamp,
  rectAround,
  type Point,
  type Rect,
  type Size,
} from '../stage/geometry.js';
import type { Pose } from '../stage/sprites.js';

// In a tile's pose, `unit` is the side of one half, and `turns` count from lying with its first number on the left.

export interface LineLayout {
  /** One for each tile of the line, in its order. */
  readonly poses: readonly Pose[];
  /** Room for one more tile at each end, turned so that its first half is the one that must match. */
  readonly slots: Readonly<Record<End, Pose>>;
  /** The middle of the lead. */
  readonly origin: Point;
  readonly unit: number;
}

/** What stays fixed for a screen. */
export interface Track {
  /** How many halves a row may run to either side of the lead. */
  readonly reach: number;
  /** The size that a line starts at. */
  readonly unit: number;
}

export const rectOf = (pose: Pose): Rect =>
  pose.turns % 2 === 0
    ? rectAround(pose, 2 * pose.unit, pose.unit)
    : rectAround(pose, pose.unit, 2 * pose.unit);

/** The middle of the edge that the next tile of the right arm will touch, in halves from the lead. */
interface Tip extends Point {
  /** 1 is to the right. */
  readonly heading: number;
  /** How the last tile lies against its row. A corner runs down to the next row. */
  readonly last: 'along' | 'across' | 'corner';
}

function layNext({ x, y, heading, last }: Tip, double: boolean, reach: number): [Pose, Tip] {
  const along = { unit: 1, turns: heading > 0 ? 0 : 2 };
  const down = { unit: 1, turns: 1 };
  if (last === 'corner') {
    // Crosswise to a corner is along the new row, so a double differs only in being centred.
    const pose = { x: double ? x : x + heading / 2, y: y + 0.5, ...along };
    return [pose, { x: pose.x + heading, y: pose.y, heading, last: 'along' }];
  }
  if (double) {
    const pose = { x: x + heading / 2, y, ...down };
    return [pose, { x: x + heading, y, heading, last: 'across' }];
  }
  if (x * heading + 2 <= reach) {
    const pose = { x: x + heading, y, ...along };
    return [pose, { x: x + 2 * heading, y, heading, last: 'along' }];
  }
  const pose = { x: x - heading / 2, y: y + (last === 'across' ? 2 : 1.5), ...down };
  return [pose, { x: pose.x, y: pose.y + 1, heading: -heading, last: 'corner' }];
}

/** The right arm's tiles, and every slot that it has offered on the way. */
function walkArm(leadIsDouble: boolean, doubles: readonly boolean[], reach: number) {
  let tip: Tip = { x: leadIsDouble ? 0.5 : 1, y: 0, heading: 1, last: leadIsDouble ? 'across' : 'along' };
  const slots = [layNext(tip, false, reach)[0]];
  const poses = doubles.map((double) => {
    const [pose, next] = layNext(tip, double, reach);
    tip = next;
    slots.push(layNext(tip, false, reach)[0]);
    return pose;
  });
  return { poses, slots };
}

function fit(doubles: readonly boolean[], lead: number, area: Rect, track: Track, isOpen = true): LineLayout {
  const leadIsDouble = doubles[lead] ?? false;
  const right = walkArm(leadIsDouble, doubles.slice(lead + 1), track.reach);
  const left = walkArm(leadIsDouble, doubles.slice(0, lead).reverse(), track.reach);
  // The left arm is the right one turned half round. Its tiles are named from the outside in, which turns
  // each of them back again; its slots are not.
  const opposite = (pose: Pose): Pose => ({ ...pose, x: -pose.x, y: -pose.y });
  const leftSlots = left.slots.map((slot) => ({ ...opposite(slot), turns: (slot.turns + 2) % 4 }));
  const leadPose = { x: 0, y: 0, unit: 1, turns: leadIsDouble ? 1 : 0 };
  const poses = [...left.poses.map(opposite).reverse(), leadPose, ...right.poses];

  const rects = (isOpen ? [...poses, ...leftSlots, ...right.slots] : poses).map(rectOf);
  const [west, east] = spanOf(rects.flatMap(({ x, width }) => [x, x + width]));
  const [north, south] = spanOf(rects.flatMap(({ y, height }) => [y, y + height]));
  const unit = Math.min(track.unit, area.width / (east - west), area.height / (south - north));
  const { x, y } = centreOf(area);
  // A line that can grow keeps its lead in the middle, and one that cannot lies there as a whole.
  const centre = isOpen
    ? { x, y }
    : { x: x - ((west + east) * unit) / 2, y: y - ((north + south) * unit) / 2 };
  const origin = {
    x: clamp(centre.x, area.x - west * unit, area.x + area.width - east * unit),
    y: clamp(centre.y, area.y - north * unit, area.y + area.height - south * unit),
  };
  const place = ({ x, y, turns }: Pose): Pose => ({
    x: origin.x + x * unit,
    y: origin.y + y * unit,
    unit,
    turns,
  });
  const newest = (slots: readonly Pose[]) => place(at(slots, slots.length - 1));
  const slots = { left: newest(leftSlots), right: newest(right.slots) };
  return { poses: poses.slice(0, doubles.length).map(place), slots, origin, unit };
}

const spanOf = (values: readonly number[]): [number, number] => [Math.min(...values), Math.max(...values)];

export const layLine = ({ tiles, lead }: Line, area: Rect, track: Track): LineLayout =>
  fit(tiles.map(isDouble), lead, area, track);

const REACHES = range(25).map((step) => 3 + step / 2);
/** With less to gain than this, a finished line stays as it was laid. */
const WORTH_RELAYING = 1.25;

/** A line that nobody will add to. Where it would be small, it is laid anew in the rows that suit the area best. */
export function layFinishedLine(line: Line, area: Rect, track: Track): LineLayout {
  const asLaid = layLine(line, area, track);
  const best = REACHES.map((reach) =>
    fit(line.tiles.map(isDouble), line.lead, area, { ...track, reach }, false),
  ).reduce((largest, each) => (each.unit > largest.unit ? each : largest));
  return best.unit > asLaid.unit * WORTH_RELAYING ? best : asLaid;
}

/** Lines as they tend to be in the middle and at the end of a hand: their length and where the lead is. */
const TYPICAL_LINES = [
  [14, 9],
  [17, 13],
  [18, 6],
  [21, 12],
  [24, 8],
] as const;

/** The row length that keeps tiles largest on a table of this size, up to `maxUnit`. */
export function trackFor(size: Size, maxUnit: number): Track {
  const area = { x: 0, y: 0, width: size.width, height: size.height };
  // The spare half leaves room for a double at the end of a row.
  const tracks = REACHES.map((reach) => ({ reach, unit: Math.min(maxUnit, size.width / (2 * reach + 1)) }));
  const merits = tracks.map((track) =>
    sum(
      TYPICAL_LINES.map(([length, lead]) => {
        const doubles = range(length).map((index) => index % 4 === 1);
        return fit(doubles, lead, area, track).unit;
      }),
    ),
  );
  return at(tracks, merits.lastIndexOf(Math.max(...merits)));
}

export function boundsOfTiles(poses: readonly Pose[]): Rect {
  const corners = poses.map(rectOf).flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y: y + height },
  ]);
  return boundsOf(corners);
}
