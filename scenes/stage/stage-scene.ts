import Phaser from 'phaser';
import { centreOf, contains, type Point, type Rect, type Size } from './geometry.js';
import { blankCanvas, paintCanvas, type Painter } from './painting.js';
import type { Control, StageServices } from './services.js';
import type { Drag, Hold, Means, Pan, Target, TargetHandlers } from './targets.js';

export interface Screen extends Size {
  readonly pixelRatio: number;
  /** 1 on a phone or a laptop, more on a TV: multiply text and button sizes by it. */
  readonly uiScale: number;
  /** The main pointer is a finger. */
  readonly touch: boolean;
  /** The page wears a dark theme. */
  readonly dark: boolean;
}

/** What the stage does for the scene on it. */
export interface StageLink {
  wake(): void;
  targetsChanged(): void;
  focused(): Target | null;
  moveCursor(id: string): void;
}

/** A picture that can be painted again. It draws in the scene's coordinates. */
export interface Sheet {
  readonly image: Phaser.GameObjects.Image;
  /** With `part`, the rest stays as it was. */
  repaint(painter: Painter, part?: Rect): void;
  /** Takes it, with what is painted on it, to another middle. */
  moveTo(centre: Point): void;
}

export interface Motion {
  readonly duration: number;
  readonly delay?: number;
  readonly ease?: string;
  /** Called on each frame with the eased progress, and last with exactly 1. */
  readonly step: (progress: number) => void;
  readonly done?: () => void;
}

/** Something of the page's that lies over the scene and keeps to its targets. */
export interface Overlay {
  /** The scene has changed, or has been laid out again. */
  follow(): void;
  /** A target's spoken label, with what the overlay shows there. */
  label(target: Target): string;
}

let nextKey = 0;

/** A Phaser scene on the stage. It draws in CSS pixels, and only while something moves. */
export abstract class StageScene extends Phaser.Scene implements TargetHandlers {
  protected screen: Screen = { width: 0, height: 0, pixelRatio: 1, uiScale: 1, touch: false, dark: false };
  private link: StageLink | null = null;
  private coveredBy: Overlay | undefined;
  private readonly paintedKeys = new Set<string>();

  constructor(protected readonly services: StageServices) {
    super({ key: `scene-${nextKey++}` });
  }

  /** Loads pictures, once, before the first layout. */
  prepare?(): Promise<unknown>;

  /**
   * Builds the whole display from the scene's own state, for `this.screen`. It runs first, after each resize
   * and after a lost context, each time with every object, tween and painted texture already gone.
   */
  protected abstract layout(): void;

  abstract targets(): readonly Target[];

  /** True keeps frames coming, and Phaser's `update` with them. Tweens do so by themselves. */
  isMoving?(): boolean;

  /** Returns true to keep the control from the page. Arrows and confirm otherwise work the cursor. */
  onControl?(control: Control): boolean;
  onActivate?(target: Target, means: Means): void;
  onRefuse?(target: Target, means: Means): void;
  onBackdrop?(): void;
  onPoint?(target: Target | null, means: Means): void;
  onDrag?(drag: Drag): void;
  onRightDrag?(drag: Drag): void;
  onHold?(hold: Hold): void;
  onPan?(pan: Pan): void;
  onZoom?(factor: number, centre: Point, by: Point): void;

  /** Calling it again has the targets labelled again. */
  cover(overlay: Overlay): void {
    this.coveredBy = overlay;
    this.changed();
  }

  /** Where a target or a piece is drawn, while it stands still and in sight. */
  areaOf(id: string): Rect | undefined {
    const target = this.isOnStage ? this.targets().find((each) => each.id === id) : undefined;
    return target?.clip && !contains(target.clip, centreOf(target.rect)) ? undefined : target?.rect;
  }

  /** For the stage. */
  labelledTargets(): readonly Target[] {
    const overlay = this.coveredBy;
    return overlay ? this.targets().map((each) => ({ ...each, label: overlay.label(each) })) : this.targets();
  }

  /** For the stage. */
  enter(link: StageLink, screen: Screen): void {
    this.link = link;
    this.screen = screen;
    this.cameras.main.setOrigin(0, 0).setZoom(screen.pixelRatio);
    // Otherwise a very slow frame barely advances a tween, and the board falls behind the game.
    this.tweens.setLagSmooth();
    this.relayout();
  }

  /** For the stage. */
  leave(): void {
    if (this.link) this.wipe();
    this.link = null;
  }

  protected get isOnStage(): boolean {
    return this.link !== null;
  }

  /** Starts the display afresh, as a resize does. */
  protected relayout(): void {
    if (!this.link) return;
    this.wipe();
    this.layout();
    this.changed();
  }

  /** Asks for a frame. */
  protected redraw(): void {
    this.link?.wake();
  }

  /** Asks for a frame, and for the targets to be listed again. */
  protected changed(): void {
    this.link?.targetsChanged();
    this.coveredBy?.follow();
    this.redraw();
  }

  /** What a key acts on. `onPoint` has not named it if the focus came there after a click or as the page opened. */
  protected get underCursor(): Target | null {
    return this.link?.focused() ?? null;
  }

  protected moveCursor(id: string): void {
    this.link?.moveCursor(id);
  }

  /** An image of `size`, centred on the origin. Its painter runs once per layout for each `name`. */
  protected stamp(name: string, size: Size, painter: Painter): Phaser.GameObjects.Image {
    const key = `${this.sys.settings.key}/${name}`;
    if (!this.paintedKeys.has(key)) {
      const canvas = blankCanvas(size, this.screen.pixelRatio);
      paintCanvas(canvas, size, this.screen.pixelRatio, painter);
      this.addTexture(key, canvas);
    }
    return this.add.image(0, 0, key).setScale(this.restScale);
  }

  /** Frees the stamps that no image shows, for a scene that paints new ones as it goes and shows only images. */
  protected forgetUnusedStamps(): void {
    const shown = new Set(this.children.list.map((child) => (child as Phaser.GameObjects.Image).texture.key));
    for (const key of this.paintedKeys) {
      if (shown.has(key)) continue;
      this.textures.remove(key);
      this.paintedKeys.delete(key);
    }
  }

  /** The scale at which a stamp has the size it was painted for. */
  protected get restScale(): number {
    return 1 / this.screen.pixelRatio;
  }

  /** The drawing tools, to lend to the parts of a scene for one layout. */
  protected lendTools() {
    return {
      restScale: this.restScale,
      stamp: this.stamp.bind(this),
      sheet: this.sheet.bind(this),
      animate: this.animate.bind(this),
    };
  }

  /** A sheet over `area`, by default the whole canvas, aligned to device pixels. */
  protected sheet(area: Rect = { ...this.screen, x: 0, y: 0 }): Sheet {
    const { pixelRatio } = this.screen;
    const aligned = (length: number) => Math.floor(length * pixelRatio) / pixelRatio;
    let [x, y] = [aligned(area.x), aligned(area.y)];
    const size = { width: area.width + area.x - x, height: area.height + area.y - y };
    const canvas = blankCanvas(size, pixelRatio);
    const key = `sheet-${nextKey++}`;
    const texture = this.addTexture(key, canvas);
    const image = this.add.image(x, y, key).setOrigin(0, 0).setScale(this.restScale);
    return {
      image,
      moveTo: (centre) => {
        [x, y] = [aligned(centre.x - area.width / 2), aligned(centre.y - area.height / 2)];
        image.setPosition(x, y);
      },
      repaint: (painter, part) => {
        const shifted: Painter = (pen) => {
          pen.translate(-x, -y);
          painter(pen, size);
        };
        paintCanvas(canvas, size, pixelRatio, shifted, part && { ...part, x: part.x - x, y: part.y - y });
        texture.source[0]?.update();
        this.redraw();
      },
    };
  }

  /**
   * Decoration only: it ends at once under reduced motion, and a new layout drops it unfinished.
   * The returned function skips to the end.
   */
  protected animate({ duration, delay = 0, ease = 'Cubic.easeOut', step, done }: Motion): () => void {
    let ended = false;
    let tween: Phaser.Tweens.Tween | undefined = undefined;
    const finish = () => {
      if (ended || tween?.isDestroyed()) return;
      ended = true;
      tween?.stop();
      step(1);
      done?.();
      this.redraw();
    };
    if (this.services.reducedMotion() || document.hidden) {
      finish();
      return finish;
    }
    const counter = { progress: 0 };
    step(0);
    const onUpdate = () => step(counter.progress);
    tween = this.tweens.add({
      targets: counter,
      progress: 1,
      duration,
      delay,
      ease,
      onUpdate,
      onComplete: finish,
    });
    this.redraw();
    return finish;
  }

  // A plain texture, since Phaser's CanvasTexture reads every pixel back when it is made.
  private addTexture(key: string, canvas: HTMLCanvasElement): Phaser.Textures.Texture {
    const texture = this.textures.create(key, canvas, canvas.width, canvas.height);
    if (!texture) throw new Error(`The texture ${key} exists already.`);
    texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    this.paintedKeys.add(key);
    return texture;
  }

  private wipe(): void {
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
    for (const key of this.paintedKeys) this.textures.remove(key);
    this.paintedKeys.clear();
  }
}
