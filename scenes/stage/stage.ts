import { loadFonts } from './fonts.js';
import { Gestures } from './gestures.js';
import type { Point } from './geometry.js';
import { wirePointers } from './pointers.js';
import { Renderer } from './renderer.js';
import type { StageServices } from './services.js';
import type { Screen, StageScene } from './stage-scene.js';
import { targetAt, type Target } from './targets.js';
import { AccessibleBoard } from './accessible-board.js';

export interface Staging {
  /** A positioned element, which the canvas fills. */
  readonly parent: HTMLElement;
  /** What a screen reader calls the board. */
  readonly label: string;
  readonly services: StageServices;
  readonly scene: StageScene;
  /** Aborting takes the scene off the stage and frees all that it held. */
  readonly signal: AbortSignal;
  /** The renderer was lost for good: stage a new scene, which will get the Canvas renderer. */
  readonly onLost: () => void;
}

/** The largest texture that every WebGL device takes. */
const MAX_CANVAS_SIDE = 4096;

function measure(parent: HTMLElement): Screen {
  const box = parent.getBoundingClientRect();
  const pixelRatio = Math.min(devicePixelRatio, MAX_CANVAS_SIDE / Math.max(box.width, box.height, 1));
  const wholePixels = (length: number) => Math.max(1, Math.floor(length * pixelRatio + 0.01)) / pixelRatio;
  return {
    width: wholePixels(box.width),
    height: wholePixels(box.height),
    pixelRatio,
    uiScale: parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    touch: matchMedia('(pointer: coarse)').matches,
    dark: getComputedStyle(document.documentElement).colorScheme === 'dark',
  };
}

/** Puts a scene on the page's one canvas. It resolves once the scene is laid out. */
export async function stageScene(staging: Staging): Promise<void> {
  const [renderer] = await Promise.all([Renderer.get(), staging.scene.prepare?.(), loadFonts()]);
  if (!staging.signal.aborted) new Stage(renderer, staging).open();
}

class Stage {
  private readonly accessibleBoard: AccessibleBoard;
  private readonly gestures: Gestures;
  private listed: readonly Target[] | null = null;
  private accessibleBoardIsStale = false;
  private isClosed = false;
  private screen: Screen | null = null;

  constructor(
    private readonly renderer: Renderer,
    private readonly staging: Staging,
  ) {
    this.accessibleBoard = new AccessibleBoard(staging.label, staging.scene, () =>
      staging.services.cursorShows(),
    );
    this.gestures = new Gestures(staging.scene, this.hit);
  }

  open(): void {
    const { renderer, gestures, hit } = this;
    const { parent, scene, services, signal, onLost } = this.staging;
    parent.append(renderer.game.canvas, this.accessibleBoard.element);
    renderer.game.scene.add(scene.sys.settings.key, scene, true);
    renderer.isBusy = () => scene.tweens.tweens.length > 0 || scene.isMoving?.() === true;
    renderer.onRestored = () => this.layOut(measure(parent));
    renderer.onReplaced = () => {
      // At once, since the game is destroyed next and its scenes cannot be removed after that.
      this.close();
      onLost();
    };

    wirePointers(parent, {
      gestures,
      handlers: scene,
      hit,
      settled: () => this.syncSoon(),
      signal,
    });
    const stopListening = services.listen((control) => scene.onControl?.(control) ?? false);
    const observer = new ResizeObserver(() => this.resize());
    observer.observe(parent);
    // Moving to another monitor changes the pixel ratio and leaves the parent's size alone.
    window.addEventListener('resize', () => this.resize(), { signal });
    // A name may need letters that were still on their way when it was painted.
    document.fonts.addEventListener('loadingdone', () => this.layOut(measure(parent)), { signal });
    const themeWatcher = new MutationObserver(() => this.resize());
    themeWatcher.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      themeWatcher.disconnect();
      stopListening();
      this.close();
    });
    this.resize();
    this.syncAccessibleBoard();
  }

  private close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    const { renderer } = this;
    const { scene } = this.staging;
    this.gestures.cancelAll();
    this.accessibleBoardIsStale = false;
    scene.leave();
    renderer.isBusy = renderer.onRestored = renderer.onReplaced = undefined;
    renderer.game.scene.remove(scene.sys.settings.key);
    renderer.game.canvas.remove();
    this.accessibleBoard.element.remove();
  }

  private readonly hit = (point: Point): Target | null => targetAt(this.targets(), point);

  private targets(): readonly Target[] {
    return (this.listed ??= this.staging.scene.labelledTargets());
  }

  private resize(): void {
    const screen = measure(this.staging.parent);
    if (JSON.stringify(screen) !== JSON.stringify(this.screen)) this.layOut(screen);
  }

  private layOut(screen: Screen): void {
    this.screen = screen;
    this.gestures.cancelAll();
    const { scale, canvas } = this.renderer.game;
    const { width, height, pixelRatio } = screen;
    scale.resize(Math.round(width * pixelRatio), Math.round(height * pixelRatio));
    canvas.style.cssText = `width:${width}px;height:${height}px`;
    const link = {
      wake: () => this.renderer.wake(),
      targetsChanged: () => this.targetsChanged(),
      focused: () => this.accessibleBoard.focused,
      // After the caller's other changes, which may be what lists the target.
      moveCursor: (id: string) =>
        queueMicrotask(() => {
          this.syncAccessibleBoard();
          this.accessibleBoard.moveCursor(id);
        }),
    };
    this.staging.scene.enter(link, screen);
  }

  private targetsChanged(): void {
    this.listed = null;
    this.accessibleBoardIsStale = true;
    this.syncSoon();
  }

  private syncSoon(): void {
    queueMicrotask(() => this.syncAccessibleBoard());
  }

  // Moving hundreds of buttons on every frame of a pinch would make it stutter, so that waits for the lift.
  private syncAccessibleBoard(): void {
    if (!this.accessibleBoardIsStale || this.gestures.isPanning) return;
    this.accessibleBoardIsStale = false;
    this.accessibleBoard.sync(this.targets());
  }
}
