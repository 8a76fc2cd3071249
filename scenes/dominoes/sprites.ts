import { lowFirst, tileName, type Tile } from '../../engine/turns/dominoes/tiles.js';
import { inset } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Pose, Sprite } from '../stage/sprites.js';
import { rectOf } from './layout.js';
import { paintBack, paintFace, paintSlot, type TileMood } from './tile-art.js';

/** Room around a tile for its shadow or glow, in halves. */
const HALO = 0.4;

function tileSprite(
  key: string,
  imageKey: string,
  pose: Pose,
  paint: (pen: Pen, pose: Pose) => void,
): Sprite {
  const { width, height } = inset(rectOf(pose), -HALO * pose.unit);
  return {
    key,
    imageKey: `${imageKey}/${pose.turns}/${pose.unit}`,
    pose,
    size: { width, height },
    paint: (pen) => paint(pen, { ...pose, x: width / 2, y: height / 2 }),
  };
}

/** A tile keeps its key for a whole hand, and is posed low number first so that it turns the short way. */
export function faceSprite(hand: number, tile: Tile, pose: Pose, mood: TileMood = 'plain'): Sprite {
  const turns = tile[0] > tile[1] ? (pose.turns + 2) % 4 : pose.turns;
  return tileSprite(`${hand}/${tileName(tile)}`, `${tileName(tile)}/${mood}`, { ...pose, turns }, (pen, at) =>
    paintFace(pen, at, lowFirst(tile), mood),
  );
}

export const backSprite = (key: string, pose: Pose): Sprite => tileSprite(key, 'back', pose, paintBack);

export const slotSprite = (key: string, pose: Pose, number: number, lit: boolean): Sprite =>
  tileSprite(key, `slot/${number}/${lit}`, pose, (pen, at) => paintSlot(pen, at, number, lit));
