import { at } from '../../engine/core/lists.js';
import { turnOf, type Seat } from '../../engine/turns/contract.js';
import { centreOf, rectAround, type Rect } from '../stage/geometry.js';
import { paintText, traceRounded, type Pen } from '../stage/painting.js';
import { type Pose, panelSprite, type Sprite, joined, type Arrangement } from '../stage/sprites.js';
import { shortName } from '../turns/names.js';
import { INK_ON_GOLD, pilePose } from './boneyard.js';
import { boundsOfTiles } from './layout.js';
import { backSprite } from './sprites.js';
import { CHALK, GOLD } from './tile-art.js';
import { nearSeat, type Setting } from './types.js';
import { bottomOf, rowOfTiles } from './zones.js';

/** The share of a place's height that its name takes. */
const NAME_SHARE = 0.42;

/** Where a seat's backs lie. For an onlooker that includes the seat at the bottom. */
function placeOf({ frame, zones: { farHands, nearHand } }: Setting, seat: Seat): Rect {
  const players = frame.view.totals.length;
  const far = farHands[((seat - nearSeat(frame) + players) % players) - 1];
  if (far) return far;
  const like = at(farHands, 0);
  const width = Math.min(like.width, nearHand.width);
  return {
    ...like,
    x: centreOf(nearHand).x - width / 2,
    width,
    y: bottomOf(nearHand) - like.height,
  };
}

/** Where a seat's tiles appear from as they are turned over. */
export const handPose = (setting: Setting, seat: Seat): Pose =>
  at(rowOfTiles(placeOf(setting, seat), 1, 'overlap'), 0);

function arrangeBacks({ frame: { view, names }, zones, t }: Setting, seat: Seat, strip: Rect): Arrangement {
  const count = at(view.heldCounts, seat);
  if (count === 0) return joined();
  const poses = rowOfTiles(strip, count, 'overlap');
  const from = pilePose(zones.boneyard);
  const label = `${names[seat]}: ${t('held', { count })}`;
  return {
    sprites: poses.map((pose, index) => ({
      ...backSprite(`${view.hand}/back/${seat}/${index}`, pose),
      from,
    })),
    targets: [{ id: `hand:${seat}`, rect: boundsOfTiles(poses), label, enabled: false }],
  };
}

function plateSprite(key: string, text: string, plate: Rect, fill: string, colour: string): Sprite {
  const paint = (pen: Pen) => {
    traceRounded(pen, plate, plate.height / 2);
    pen.fillStyle = fill;
    pen.fill();
    const size = Math.min(plate.height * 0.6, plate.width / 5);
    paintText(pen, text, centreOf(plate), {
      size,
      weight: 600,
      maxWidth: plate.width - plate.height / 2,
      colour,
    });
  };
  return panelSprite(key, `${fill}/${text}`, plate, paint);
}

/** It is lit on the seat's turn. */
function arrangeName({ frame }: Setting, seat: Seat, plate: Rect): Arrangement {
  const [fill, ink] =
    !frame.undealt && turnOf(frame.view) === seat ? [GOLD, INK_ON_GOLD] : ['rgba(0,0,0,.32)', CHALK];
  return {
    sprites: [plateSprite(`name/${seat}`, shortName(at(frame.names, seat)), plate, fill, ink)],
    targets: [],
  };
}

/** For an onlooker at a game of two: the name, and the backs beside it. */
function arrangeNamedRow(setting: Setting, seat: Seat, strip: Rect): Arrangement {
  const { scale } = setting.zones;
  const width = Math.min(strip.width * 0.42, 170 * scale);
  const taken = width + 8 * scale;
  const plate = rectAround(
    { x: strip.x + width / 2, y: centreOf(strip).y },
    width,
    Math.min(strip.height, 40 * scale),
  );
  // No wider than the tiles, so that they stay by the name.
  const tiles = Math.min(strip.width - taken, at(setting.frame.view.heldCounts, seat) * strip.height * 0.55);
  return joined(
    arrangeName(setting, seat, plate),
    arrangeBacks(setting, seat, { ...strip, x: strip.x + taken, width: tiles }),
  );
}

/** At a larger table: the name, the backs under it, and a pass for as long as it is that seat's last move. */
function arrangePlace(setting: Setting, seat: Seat, place: Rect): Arrangement {
  const { view } = setting.frame;
  const plate = { ...place, height: place.height * NAME_SHARE };
  const backs = { ...place, y: place.y + place.height / 2, height: place.height / 2 };
  const hasPassed = view.course.findLast(({ by }) => by === seat)?.kind === 'pass' && turnOf(view) !== seat;
  const tag = rectAround(
    { x: centreOf(backs).x, y: bottomOf(backs) - plate.height * 0.15 },
    plate.height * 2.8,
    plate.height * 0.75,
  );
  const passed = hasPassed
    ? [plateSprite(`passed/${seat}`, setting.t('passed'), tag, '#f6f1dc', INK_ON_GOLD)]
    : [];
  return joined(arrangeName(setting, seat, plate), arrangeBacks(setting, seat, backs), {
    sprites: passed,
    targets: [],
  });
}

/** Every hand but the viewer's own. */
export function arrangeHiddenHands(setting: Setting): Arrangement {
  const { viewer, heldCounts } = setting.frame.view;
  const arrange = heldCounts.length > 2 ? arrangePlace : viewer === null ? arrangeNamedRow : arrangeBacks;
  return joined(
    ...heldCounts.flatMap((_, seat) =>
      seat === viewer ? [] : arrange(setting, seat, placeOf(setting, seat)),
    ),
  );
}
