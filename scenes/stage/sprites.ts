import type Phaser from 'phaser';
import { centreOf, inset, type Point, type Rect, type Size } from './geometry.js';
import type { Painter, Pen } from './painting.js';
import type { Motion } from './stage-scene.js';
import type { Target } from './targets.js';

/** Where a thing lies, by its centre. Its picture is painted at this size and angle. */
export interface Pose extends Point {
  /** Any length that grows with it. */
  readonly unit: number;
  /** Clockwise quarter turns. */
  readonly turns: number;
}

/** One thing on the table, as it should look once it has come to rest. */
export interface Sprite {
  /** The same key in two arrangements is the same thing, and slides from one place to the other. */
  readonly key: string;
  /** Names the picture: equal looks share one. */
  readonly imageKey: string;
  readonly pose: Pose;
  readonly size: Size;
  readonly paint: Painter;
  /** Where it slides from when it first appears. Without it, it fades in. */
  readonly from?: Pose | undefined;
  /** In a finger's grip: it follows without delay. */
  readonly gripped?: boolean;
}

/** What to draw, and what can be chosen or read out. */
export interface Arrangement {
  readonly sprites: readonly Sprite[];
  readonly targets: readonly Target[];
}

export const joined = (...parts: readonly Arrangement[]): Arrangement => ({
  sprites: parts.flatMap(({ sprites }) => sprites),
  targets: parts.flatMap(({ targets }) => targets),
});

const SLIDE_MS = 260;

/** A panel over `rect`, with a margin for its shadow. Its painter draws in the scene's coordinates. */
export function panelSprite(key: string, imageKey: string, rect: Rect, paint: (pen: Pen) => void): Sprite {
  const { x, y, width, height } = inset(rect, -Math.min(rect.width, rect.height) * 0.25);
  return {
    key,
    imageKey: `${key}/${imageKey}`,
    pose: { ...centreOf(rect), unit: 1, turns: 0 },
    size: { width, height },
    paint: (pen) => {
      pen.translate(-x, -y);
      paint(pen);
    },
  };
}

/** What the sprites need of their scene. */
export interface Easel {
  readonly pixelRatio: number;
  stamp(name: string, size: Size, painter: Painter): Phaser.GameObjects.Image;
  animate(motion: Motion): () => void;
}

interface Shown {
  readonly sprite: Sprite;
  readonly image: Phaser.GameObjects.Image;
  /** Where it is on its way to `sprite.pose`. Here `turns` may be a fraction. */
  now: Pose;
  stop?: () => void;
}

const samePose = (a: Pose, b: Pose): boolean =>
  a.x === b.x && a.y === b.y && a.unit === b.unit && a.turns === b.turns;

/** Makes the display match a list of sprites. Motion follows from the difference between two lists. */
export class Sprites {
  private shown = new Map<string, Shown>();

  constructor(private readonly easel: Easel) {}

  /** Later sprites lie on top. */
  show(sprites: readonly Sprite[], moving: boolean): void {
    const before = this.shown;
    this.shown = new Map(
      sprites.map((sprite, depth) => {
        const old = before.get(sprite.key);
        const unchanged = old?.sprite.imageKey === sprite.imageKey && samePose(old.sprite.pose, sprite.pose);
        if (unchanged) before.delete(sprite.key);
        const shown = unchanged ? old : this.bringIn(sprite, old?.now ?? sprite.from, moving);
        shown.image.setDepth(depth);
        return [sprite.key, shown];
      }),
    );
    for (const { image, stop } of before.values()) {
      stop?.();
      image.destroy();
    }
  }

  private bringIn(sprite: Sprite, start: Pose | undefined, moving: boolean): Shown {
    const { pose } = sprite;
    const shown: Shown = {
      sprite,
      image: this.easel.stamp(sprite.imageKey, sprite.size, sprite.paint),
      now: pose,
    };
    this.put(shown, pose);
    if (!moving || sprite.gripped || (start && samePose(start, pose))) return shown;

    const step = (progress: number) => {
      if (start) this.put(shown, partWay(start, pose, progress));
      else shown.image.setAlpha(progress);
    };
    shown.stop = this.easel.animate({ duration: SLIDE_MS, step });
    return shown;
  }

  private put(shown: Shown, now: Pose): void {
    const { image, sprite } = shown;
    const { pixelRatio } = this.easel;
    // With its corner on a device pixel, a picture at rest is not resampled.
    const snapped = (centre: number, pixels: number) =>
      (Math.round(centre * pixelRatio - pixels / 2) + pixels / 2) / pixelRatio;
    shown.now = now;
    image
      .setPosition(snapped(now.x, image.width), snapped(now.y, image.height))
      .setScale(now.unit / sprite.pose.unit / pixelRatio)
      .setAngle((now.turns - sprite.pose.turns) * 90);
  }
}

function partWay(from: Pose, to: Pose, progress: number): Pose {
  const left = 1 - progress;
  const shortTurn = ((((from.turns - to.turns) % 4) + 6) % 4) - 2;
  return {
    x: to.x + (from.x - to.x) * left,
    y: to.y + (from.y - to.y) * left,
    unit: to.unit + (from.unit - to.unit) * left,
    turns: to.turns + shortTurn * left,
  };
}
