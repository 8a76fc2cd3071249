import Phaser from 'phaser';

/** How long a lost WebGL context may take to come back before the Canvas renderer takes over. */
const RESTORE_WAIT_MS = 1200;

/** The page's one Phaser game. It is kept between scenes, because each new one would leak a context. */
export class Renderer {
  private static current: Promise<Renderer> | undefined;

  /** Set by whoever is drawing. */
  onRestored: (() => void) | undefined;
  onReplaced: (() => void) | undefined;
  isBusy: (() => boolean) | undefined;

  private frameWanted = false;
  private restoreTimer: number | undefined;

  static get(): Promise<Renderer> {
    // A browser may offer WebGL, and then refuse the context.
    return (Renderer.current ??= Renderer.boot(Phaser.AUTO).catch(() => Renderer.boot(Phaser.CANVAS)));
  }

  private static boot(type: number): Promise<Renderer> {
    return new Promise((resolve) => {
      new Phaser.Game({
        type,
        parent: null,
        width: 16,
        height: 16,
        transparent: true,
        banner: false,
        autoFocus: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
        scale: { mode: Phaser.Scale.NONE, expandParent: false },
        fps: { smoothStep: false },
        callbacks: { postBoot: (game) => resolve(new Renderer(game)) },
      });
    });
  }

  private constructor(readonly game: Phaser.Game) {
    // What a scene changes as it updates is drawn in the same frame, and needs no other.
    game.events.on('prerender', () => (this.frameWanted = false));
    game.events.on('postrender', () => {
      if (!this.frameWanted && !this.isBusy?.()) game.loop.sleep();
    });
    game.canvas.setAttribute('aria-hidden', 'true');
    game.canvas.addEventListener('webglcontextlost', () => {
      this.restoreTimer = window.setTimeout(() => this.fallBackToCanvas(), RESTORE_WAIT_MS);
    });
    // A 2D context can be lost too, and comes back blank.
    game.canvas.addEventListener('contextrestored', () => this.onRestored?.());
    game.renderer.on('restorewebgl', () => {
      clearTimeout(this.restoreTimer);
      this.onRestored?.();
    });
  }

  wake(): void {
    if (this.frameWanted) return;
    this.frameWanted = true;
    // Phaser draws inside wake(), so it waits for the next frame and for the caller's other changes.
    if (!this.game.loop.running) requestAnimationFrame(() => this.resume());
  }

  private resume(): void {
    const { loop, scene } = this.game;
    if (loop.running || !this.game.isRunning) return;
    // Tweens keep a wall clock of their own, and would count the sleep as time played.
    for (const { tweens } of scene.getScenes(true)) tweens.getDelta(true);
    loop.resetDelta();
    loop.wake();
  }

  private fallBackToCanvas(): void {
    Renderer.current = Renderer.boot(Phaser.CANVAS);
    this.onReplaced?.();
    this.game.destroy(true);
    this.game.loop.wake();
  }
}
