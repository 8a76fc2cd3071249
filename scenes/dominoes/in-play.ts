import { at } from '../../engine/core/lists.js';
import { otherSeat, turnOf, type Seat } from '../../engine/turns/contract.js';
import { ENDS, openEnds, type End, type Line } from '../../engine/turns/dominoes/line.js';
import { sameTile, tileName, type Tile } from '../../engine/turns/dominoes/tiles.js';
import type { Play } from '../../engine/turns/dominoes/types.js';
import { centreOf, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { paintText, traceRounded, type Pen } from '../stage/painting.js';
import { FINGER, type Target } from '../stage/targets.js';
import { shortName } from '../turns/names.js';
import { arrangeBoneyard, INK_ON_GOLD, pilePose } from './boneyard.js';
import { layLine, rectOf, type LineLayout, type Pose } from './layout.js';
import { backSprite, faceSprite, panelSprite, slotSprite } from './sprites.js';
import { GOLD } from './tile-art.js';
import { joined, nearSeat, type Arrangement, type Frame, type Setting } from './types.js';
import { between, bottomOf, nearBerths, rowOfTiles, type Zones } from './zones.js';

/** A tile that the player is pointing at, has chosen, or is dragging. */
export interface Grip {
  readonly tile: Tile;
  readonly kind: 'pointed' | 'chosen' | 'dragged';
  /** Where a dragged tile is. */
  readonly point?: Point;
}

const CHALK = '#dcefe0';

export const tileId = (tile: Tile): string => `tile:${tileName(tile)}`;
export const endId = (end: End): string => `end:${end}`;

export const playsOf = ({ legalMoves }: Frame, tile: Tile): Play[] =>
  legalMoves.filter((move): move is Play => move.kind === 'play' && sameTile(move.tile, tile));

/** Where the far hand's tiles appear from as they are turned over. */
export const farPose = ({ farHand }: Zones): Pose => at(rowOfTiles(farHand, 1, 'overlap'), 0);

export function boundsOf(rects: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))];
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The line's layout above the near hand, which takes some of its room when it needs two rows. */
export function layoutInPlay({ frame: { view }, zones }: Setting): LineLayout {
  const [first] = nearBerths(zones, view.tiles.length);
  const taken = first ? zones.nearHand.y - first.rect.y : 0;
  const area = between(zones.line, zones.line.y, zones.line.y + zones.line.height - taken);
  return layLine(view.line, area, zones.track);
}

/** The laid tiles, with the newest marked and on top, so that it slides in over the others. */
export function arrangeLine(setting: Setting, hand: number, line: Line, { poses }: LineLayout): Arrangement {
  const { frame, zones, t } = setting;
  if (line.tiles.length === 0) return joined();
  const latest = frame.feed
    .filter((event) => event.kind === 'play')
    .filter((event) => hand === frame.view.hand || event.hand?.hand === hand)
    .at(-1);
  const near = { ...farPose(zones), ...centreOf(zones.nearHand) };
  const from = latest?.by === nearSeat(frame.view) ? near : farPose(zones);
  const laid = line.tiles.map((tile, index) => {
    const isLatest = latest !== undefined && sameTile(tile, latest.tile);
    const sprite = faceSprite(hand, tile, at(poses, index), isLatest ? 'latest' : 'plain');
    return {
      sprite: { ...sprite, from: isLatest ? from : undefined },
      order: isLatest ? Infinity : sprite.pose.y,
    };
  });
  const label = t('spoken.line', { tiles: line.tiles.map((tile) => tile.join(':')).join(', ') });
  return {
    sprites: laid.sort((a, b) => a.order - b.order).map(({ sprite }) => sprite),
    targets: [{ id: 'line', rect: boundsOf(poses.map(rectOf)), label, enabled: false }],
  };
}

function arrangeEnds({ frame, t }: Setting, layout: LineLayout, grip: Grip | null): Arrangement {
  const { hand, line } = frame.view;
  const plays = grip ? playsOf(frame, grip.tile) : [];
  const open = openEnds(line);
  // Before the lead there is one place, in the middle.
  const slots = open
    ? ENDS.map((end) => ({ end, pose: layout.slots[end], number: open[end] }))
    : [{ end: 'left' as const, pose: { ...layout.origin, unit: layout.unit, turns: 0 }, number: 0 }];
  return joined(
    ...slots.map(({ end, pose, number }) => {
      const lit = plays.some((play) => play.end === end);
      const laidHere = end === 'left' ? line.lead : line.tiles.length - line.lead;
      const { width, height } = rectOf(pose);
      const target = {
        id: endId(end),
        rect: rectAround(pose, Math.max(width, FINGER), Math.max(height, FINGER)),
        label: open ? t(`spoken.${end}`, { number }) : t('spoken.middle'),
        enabled: lit && grip?.kind !== 'pointed',
      };
      const key = `${hand}/${open ? end : 'lead'}/${laidHere}`;
      return { sprites: [slotSprite(key, pose, number, lit)], targets: [target] };
    }),
  );
}

function arrangeBacks({ frame: { view, names }, zones, t }: Setting, seat: Seat, strip: Rect): Arrangement {
  const count = view.heldCounts[seat];
  const poses = rowOfTiles(strip, count, 'overlap');
  const from = pilePose(zones.boneyard);
  const label = `${names[seat]}: ${t('held', { count })}`;
  return {
    sprites: poses.map((pose, index) => ({
      ...backSprite(`${view.hand}/back/${seat}/${index}`, pose),
      from,
    })),
    targets: [{ id: `hand:${seat}`, rect: boundsOf(poses.map(rectOf)), label, enabled: false }],
  };
}

/** An onlooker sits on neither side, so each hand lies beside its owner's name, which is lit on their turn. */
function arrangeNamedBacks(setting: Setting, seat: Seat, strip: Rect): Arrangement {
  const { frame, zones } = setting;
  const { scale } = zones;
  const width = Math.min(strip.width * 0.42, 170 * scale);
  const taken = width + 8 * scale;
  const plate = rectAround(
    { x: strip.x + width / 2, y: centreOf(strip).y },
    width,
    Math.min(strip.height, 40 * scale),
  );
  const due = turnOf(frame.view) === seat;
  const paint = (pen: Pen) => {
    traceRounded(pen, plate, plate.height / 2);
    pen.fillStyle = due ? GOLD : 'rgba(0,0,0,.32)';
    pen.fill();
    const style = {
      size: Math.min(plate.height * 0.55, width / 5),
      weight: 600,
      maxWidth: width - 20 * scale,
    };
    paintText(pen, shortName(frame.names[seat]), centreOf(plate), {
      ...style,
      colour: due ? INK_ON_GOLD : CHALK,
    });
  };
  // No wider than the tiles, so that they stay by the name.
  const tiles = Math.min(strip.width - taken, frame.view.heldCounts[seat] * strip.height * 0.55);
  return joined(
    { sprites: [panelSprite(`name/${seat}`, `${due}/${frame.names[seat]}`, plate, paint)], targets: [] },
    arrangeBacks(setting, seat, { ...strip, x: strip.x + taken, width: tiles }),
  );
}

function arrangeOwnHand({ frame, zones }: Setting, grip: Grip | null): Arrangement {
  const { hand, tiles } = frame.view;
  const berths = nearBerths(zones, tiles.length);
  const parts = tiles.map((tile, index) => {
    const { pose, rect } = at(berths, index);
    const playable = playsOf(frame, tile).length > 0;
    const held = grip && sameTile(grip.tile, tile) ? grip : null;
    const lift = (playable ? 0.14 : 0) + (held ? 0.16 : 0);
    const mood = held ? 'raised' : frame.mover !== null && !playable ? 'dimmed' : 'plain';
    const place = { ...pose, y: pose.y - lift * pose.unit, ...held?.point };
    const sprite = { ...faceSprite(hand, tile, place, mood), from: pilePose(zones.boneyard) };
    const target: Target = {
      id: tileId(tile),
      rect,
      label: tileName(tile),
      enabled: playable,
      gesture: 'drag',
      selected: held?.kind === 'chosen',
    };
    return { sprite: { ...sprite, gripped: held?.kind === 'dragged' }, target, onTop: held ? 1 : 0 };
  });
  const targets = parts.map(({ target }) => target);
  return { sprites: parts.sort((a, b) => a.onTop - b.onTop).map(({ sprite }) => sprite), targets };
}

function arrangeCaption({ frame, zones: { caption }, t }: Setting): Arrangement {
  const text = t('hand', { hand: frame.view.hand });
  const style = {
    size: caption.height * 0.66,
    weight: 600,
    colour: CHALK,
    align: 'left',
    maxWidth: caption.width,
  } as const;
  const paint = (pen: Pen) => paintText(pen, text, { x: caption.x, y: centreOf(caption).y }, style);
  return { sprites: [panelSprite('caption', text, caption, paint)], targets: [] };
}

/** The table while a hand is being played. */
export function arrangeInPlay(setting: Setting, grip: Grip | null): Arrangement {
  const { frame, zones } = setting;
  const { view } = frame;
  const layout = layoutInPlay(setting);
  const ends = arrangeEnds(setting, layout, grip);
  const line = arrangeLine(setting, view.hand, view.line, layout);
  const bottom = bottomOf(zones.nearHand);
  const facingStrip = between(zones.farHand, bottom - zones.farHand.height, bottom);
  return joined(
    arrangeCaption(setting),
    arrangeBoneyard(setting),
    (view.viewer === null ? arrangeNamedBacks : arrangeBacks)(
      setting,
      otherSeat(nearSeat(view)),
      zones.farHand,
    ),
    // While an end is being chosen, the cursor has no reason to stop on the line between them.
    { sprites: [...ends.sprites, ...line.sprites], targets: grip?.kind === 'chosen' ? [] : line.targets },
    { sprites: [], targets: ends.targets },
    view.viewer === null ? arrangeNamedBacks(setting, 0, facingStrip) : arrangeOwnHand(setting, grip),
  );
}
