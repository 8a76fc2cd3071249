import { at } from '../../engine/core/lists.js';
import { ENDS, openEnds, type End, type Line } from '../../engine/turns/dominoes/line.js';
import { sameTile, tileName, type Tile } from '../../engine/turns/dominoes/tiles.js';
import type { Play } from '../../engine/turns/dominoes/types.js';
import { centreOf, rectAround, type Point } from '../stage/geometry.js';
import { paintText, type Pen } from '../stage/painting.js';
import { panelSprite, joined, type Arrangement } from '../stage/sprites.js';
import { FINGER, type Target } from '../stage/targets.js';
import { arrangeBoneyard, pilePose } from './boneyard.js';
import { arrangeHiddenHands, handPose } from './hidden-hands.js';
import { boundsOfTiles, layLine, rectOf, type LineLayout } from './layout.js';
import { faceSprite, slotSprite } from './sprites.js';
import { CHALK } from './tile-art.js';
import type { Frame, Setting } from './types.js';
import { between, nearBerths } from './zones.js';

/** A tile that the player is pointing at, has chosen, or is dragging. */
export interface Grip {
  readonly tile: Tile;
  readonly kind: 'pointed' | 'chosen' | 'dragged';
  /** Where a dragged tile is. */
  readonly point?: Point;
}

export const tileId = (tile: Tile): string => `tile:${tileName(tile)}`;
export const endId = (end: End): string => `end:${end}`;

export const playsOf = ({ legalMoves }: Frame, tile: Tile): Play[] =>
  legalMoves.filter((move): move is Play => move.kind === 'play' && sameTile(move.tile, tile));

/** The line's layout above the near hand, which takes some of its room when it needs two rows. */
export function layoutInPlay({ frame: { view }, zones }: Setting): LineLayout {
  const [first] = nearBerths(zones, view.tiles.length);
  const taken = first ? zones.nearHand.y - first.rect.y : 0;
  const area = between(zones.line, zones.line.y, zones.line.y + zones.line.height - taken);
  return layLine(view.line, area, zones.track);
}

/** The laid tiles, with the newest marked and on top, so that it slides in over the others. */
export function arrangeLine(setting: Setting, hand: number, line: Line, { poses }: LineLayout): Arrangement {
  const { frame, t } = setting;
  if (line.tiles.length === 0) return joined();
  const latest = frame.feed
    .filter((event) => event.kind === 'play')
    .filter((event) => hand === frame.view.hand || event.hand?.hand === hand)
    .at(-1);
  const from = latest && handPose(setting, latest.by);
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
    targets: [{ id: 'line', rect: boundsOfTiles(poses), label, enabled: false }],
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
  const { view } = setting.frame;
  const layout = layoutInPlay(setting);
  const ends = arrangeEnds(setting, layout, grip);
  const line = arrangeLine(setting, view.hand, view.line, layout);
  return joined(
    arrangeCaption(setting),
    arrangeHiddenHands(setting),
    // While an end is being chosen, the cursor has no reason to stop on the line between them.
    { sprites: [...ends.sprites, ...line.sprites], targets: grip?.kind === 'chosen' ? [] : line.targets },
    { sprites: [], targets: ends.targets },
    arrangeOwnHand(setting, grip),
    arrangeBoneyard(setting),
  );
}
