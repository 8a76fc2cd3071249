import type Phaser from 'phaser';
import type { Rect, Size } from '../stage/geometry.js';
import type { Painter, Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';

export type Image = Phaser.GameObjects.Image;

/** What the scene lends to its parts, to make pictures with. */
export interface Easel {
  readonly pixelRatio: number;
  stamp(name: string, size: Size, painter: Painter): Image;
  sheet(area?: Rect): Sheet;
}

/** Things on the sea lie between `sea` and `glass`, by `depthAt`. */
export const DEPTH = { sea: 0, shadow: 200, fire: 210, glass: 300, housing: 310, panel: 320 };

export const depthAt = (reach: number): number => 150 - 100 * reach;

/** In device pixels: well inside the largest texture that every device takes. */
const TILE_WIDTH = 2048;

/** A stamp of `box`, whose painter draws about the origin in units of `scale` pixels. It is placed by that origin. */
export function figure(
  easel: Easel,
  name: string,
  box: Rect,
  scale: number,
  paint: (pen: Pen) => void,
): Image {
  const size = { width: box.width * scale, height: box.height * scale };
  const image = easel.stamp(name, size, (pen) => {
    pen.scale(scale, scale);
    pen.translate(-box.x, -box.y);
    paint(pen);
  });
  const pixels = scale * easel.pixelRatio;
  return image.setDisplayOrigin(-box.x * pixels, -box.y * pixels);
}

/** Shows a stamp at `zoom` times the size that it was painted for, or hides it when it would be clear. */
export function pose(easel: Easel, image: Image, x: number, y: number, alpha = 1, zoom = 1): Image {
  return image
    .setVisible(alpha > 0)
    .setPosition(x, y)
    .setAlpha(alpha)
    .setScale(zoom / easel.pixelRatio);
}

/** A picture wider than the lens, cut into tiles, that slides as one. */
export class Panorama {
  private readonly tiles: { image: Image; x: number; y: number }[] = [];

  constructor(
    private readonly easel: Easel,
    area: Rect,
    depth: number,
    paint: (pen: Pen) => void,
  ) {
    const width = TILE_WIDTH / easel.pixelRatio;
    const end = area.x + area.width;
    for (let x = Math.floor(area.x); x < end; x += width) {
      // A tile reaches a little under the next, so no seam can open.
      const sheet = easel.sheet({ ...area, x, width: Math.min(width + 2, end - x) });
      sheet.repaint(paint);
      this.tiles.push({ image: sheet.image.setDepth(depth), x: sheet.image.x, y: sheet.image.y });
    }
  }

  /** By whole device pixels, which keeps the print sharp and cheap to draw. */
  slide(byX: number, byY = 0): void {
    const { pixelRatio } = this.easel;
    const snap = (length: number) => Math.round(length * pixelRatio) / pixelRatio;
    for (const { image, x, y } of this.tiles) image.setPosition(x + snap(byX), y + snap(byY));
  }
}

/** A small sheet that is painted again only when what it says changes. */
export class Readout<Value> {
  readonly image: Image;
  private readonly sheet: Sheet;
  private shown = '';

  constructor(
    easel: Easel,
    area: Rect,
    private readonly paint: (pen: Pen, value: Value) => void,
  ) {
    this.sheet = easel.sheet(area);
    this.image = this.sheet.image.setDepth(DEPTH.panel);
  }

  show(value: Value): void {
    const key = JSON.stringify(value);
    if (key === this.shown) return;
    this.shown = key;
    this.sheet.repaint((pen) => this.paint(pen, value));
  }
}
