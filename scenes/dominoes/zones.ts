import { range } from '../../engine/core/lists.js';
import { TILES_DEALT } from '../../engine/turns/dominoes/deal.js';
import { centreOf, clamp, inset, rectAround, type Rect, type Size } from '../stage/geometry.js';
import type { Pose } from '../stage/sprites.js';
import { FINGER } from '../stage/targets.js';
import { trackFor, type Track } from './layout.js';

/** The parts of the table. They follow from the screen and the number of players, and keep still for a whole game. */
export interface Zones {
  /** Text and buttons are multiplied by it. */
  readonly scale: number;
  readonly rim: number;
  /** The felt, less a margin. */
  readonly inner: Rect;
  /** The other seats' hands, clockwise from the player's left. */
  readonly farHands: readonly Rect[];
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

function zonesForTwo({ width, height }: Size, uiScale: number): Zones {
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
  return {
    scale,
    rim,
    inner,
    farHands: [farHand],
    boneyard,
    caption,
    line,
    track: trackFor(line, unit * 1.1),
    nearHand,
  };
}

/** A name above a row of backs, in units of the scale. */
const PLACE = { width: 132, height: 54 };

/**
 * Three or four. On a wide table the neighbours sit at its sides. On a narrow one they sit in its far corners, a
 * little lower than the partner between them.
 */
function zonesForMore(two: Zones, players: number): Zones {
  const { scale, inner, nearHand } = two;
  const gap = 6 * scale;
  const height = Math.max(PLACE.height * scale, nearHand.height * 0.65);
  const isWide = inner.width >= 5.5 * PLACE.width * scale;
  const width = Math.min(PLACE.width * scale, (inner.width - 2 * gap) / (players - 1));
  const hasPartner = players === 4;
  const pileIsNear = two.boneyard.y > centreOf(inner).y;

  const sideTop = isWide ? centreOf(two.line).y - height / 2 : inner.y + (hasPartner ? 2 * gap : 0);
  const left = { x: inner.x, y: sideTop, width, height };
  const right = { ...left, x: inner.x + inner.width - width };
  const partner = { ...left, x: centreOf(inner).x - width / 2, y: inner.y };
  const under = bottomOf(left) + gap / 2;
  const caption = { ...two.caption, y: isWide ? inner.y : under };
  // Pairs have no boneyard, so its Pass button may lie over a hand that has nothing to play.
  const farPile = hasPartner
    ? rectAround(centreOf(nearHand), two.boneyard.width, two.boneyard.height)
    : { ...two.boneyard, y: isWide ? inner.y : under };
  const boneyard = pileIsNear ? two.boneyard : farPile;

  const above = [caption, ...(hasPartner ? [partner] : pileIsNear ? [] : [boneyard])];
  const span = isWide ? { ...inner, x: left.x + width + gap, width: inner.width - 2 * (width + gap) } : inner;
  const line = between(span, Math.max(...above.map(bottomOf)) + gap / 2, bottomOf(two.line));
  const farHands = hasPartner ? [left, partner, right] : [left, right];
  return { ...two, farHands, boneyard, caption, line, track: trackFor(line, nearHand.height * 0.55) };
}

export function zonesFor(screen: Size, uiScale: number, players: number): Zones {
  const two = zonesForTwo(screen, uiScale);
  return players === 2 ? two : zonesForMore(two, players);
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
