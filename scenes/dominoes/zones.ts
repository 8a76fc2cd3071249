import { range } from '../../engine/core/lists.js';
import { TILES_DEALT } from '../../engine/turns/dominoes/deal.js';
import { centreOf, clamp, inset, rectAround, type Rect, type Size } from '../stage/geometry.js';
import { FINGER } from '../stage/targets.js';
import { trackFor, type Pose, type Track } from './layout.js';

/** The parts of the table. They follow from the screen alone, and keep still for a whole game. */
export interface Zones {
  /** Text and buttons are multiplied by it. */
  readonly scale: number;
  readonly rim: number;
  /** The felt, less a margin. */
  readonly inner: Rect;
  readonly farHand: Rect;
  readonly boneyard: Rect;
  /** Where the hand's number is printed on the cloth. */
  readonly caption: Rect;
  readonly line: Rect;
  readonly track: Track;
  /** As high as one row of tiles. */
  readonly nearHand: Rect;
}

/** A tile in a hand, and the room around it that answers to a finger. */
export interface Berth {
  readonly pose: Pose;
  readonly rect: Rect;
}

/** From one tile of a hand to the next, in tile widths. */
const PITCH = 1.1;
/** A hand goes into two rows rather than shrink its tiles below this share of their size. */
const SMALLEST_SHARE = 0.72;

export const bottomOf = ({ y, height }: Rect): number => y + height;

export const between = ({ x, width }: Rect, top: number, bottom: number): Rect => ({
  x,
  y: top,
  width,
  height: Math.max(1, bottom - top),
});

export function zonesFor({ width, height }: Size, uiScale: number): Zones {
  const shortSide = Math.min(width, height);
  const scale = clamp(shortSide / 560, 1, 1.25 * uiScale);
  const rim = Math.round(clamp(shortSide * 0.02, 5, 16 * uiScale));
  const gap = Math.max(5, shortSide * 0.018);
  const inner = inset({ x: 0, y: 0, width, height }, rim + gap);

  // The boneyard lies by the player's hand where there is room, and otherwise across from it.
  const pile = { width: 136 * scale, height: FINGER * scale };
  const largest = clamp(38, inner.height * 0.095, inner.height * 0.11);
  const beside = inner.width - pile.width - gap >= TILES_DEALT * PITCH * largest;
  const unit = Math.max(1, Math.min(largest, inner.width / (TILES_DEALT * PITCH)));
  const besidePile = inner.width - pile.width - gap;
  const centred = Math.max(besidePile - pile.width - gap, TILES_DEALT * PITCH * unit);

  const nearRow = between(inner, bottomOf(inner) - 2 * unit, bottomOf(inner));
  const farRow = between(inner, inner.y, inner.y + (beside ? unit * 1.1 : pile.height));
  const nearHand = beside ? { ...nearRow, x: inner.x + besidePile - centred, width: centred } : nearRow;
  const farHand = beside
    ? rectAround(centreOf(farRow), inner.width * 0.6, farRow.height)
    : { ...farRow, width: Math.max(1, besidePile) };
  const pileCentre = { x: inner.x + inner.width - pile.width / 2, y: centreOf(beside ? nearRow : farRow).y };
  const boneyard = rectAround(pileCentre, pile.width, pile.height);
  const caption = {
    x: inner.x + gap / 2,
    y: beside ? inner.y : bottomOf(farRow),
    width: 70 * scale,
    height: 22 * scale,
  };
  // Tiles that can be played stand a little proud of the hand.
  const line = between(
    inner,
    Math.max(bottomOf(farRow) + gap, bottomOf(caption)),
    nearRow.y - gap - unit * 0.2,
  );
  return { scale, rim, inner, farHand, boneyard, caption, line, track: trackFor(line, unit * 1.1), nearHand };
}

/** The player's tiles, upright, in one row or two. The bottom row keeps to the bottom of the zone. */
export function nearBerths({ nearHand }: Zones, count: number): Berth[] {
  const full = nearHand.height / 2;
  const rows = nearHand.width / (count * PITCH) < full * SMALLEST_SHARE ? 2 : 1;
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(nearHand.width / columns, Math.max(full * PITCH, FINGER));
  const unit = Math.min(pitch / PITCH, rows === 1 ? full : full * SMALLEST_SHARE);
  const rowHeight = rows === 1 ? nearHand.height : unit * 2.25;
  return range(count).map((index) => {
    const row = Math.floor(index / columns);
    const centre = {
      x: centreOf(nearHand).x + ((index % columns) - (columns - 1) / 2) * pitch,
      y: bottomOf(nearHand) - (rows - row - 0.5) * rowHeight,
    };
    return { pose: { ...centre, unit, turns: 1 }, rect: rectAround(centre, pitch, rowHeight) };
  });
}

/** Upright tiles in the middle of a strip. Backs may overlap, while faces shrink instead. */
export function rowOfTiles(strip: Rect, count: number, crowding: 'overlap' | 'shrink'): Pose[] {
  const unit = Math.min(strip.height / 2, crowding === 'shrink' ? strip.width / (count * PITCH) : Infinity);
  const pitch = Math.min(unit * PITCH, (strip.width - unit) / Math.max(1, count - 1));
  const { x, y } = centreOf(strip);
  return range(count).map((index) => ({ x: x + (index - (count - 1) / 2) * pitch, y, unit, turns: 1 }));
}
