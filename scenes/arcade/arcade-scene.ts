import type { ArcadeTypes } from '../../engine/arcade/contract.js';
import type { Rect } from '../stage/geometry.js';
import type { Action, Control, StageServices } from '../stage/services.js';
import { StageScene } from '../stage/stage-scene.js';
import type { Hold, Target } from '../stage/targets.js';
import type { Cabinet } from './cabinet.js';
import type { PageServices } from './page-services.js';

const PAUSE = 'pause';
const START = 'start-';

/** In play these never reach the page, where they would move the cursor and press what it is on. */
const STEERING: readonly (Action | null)[] = ['up', 'down', 'left', 'right', 'confirm'];

/**
 * The screen and controls of an arcade game. The cabinet owns the run and its clock; a scene shows
 * `cabinet.state`, and says what the player's hands are doing.
 */
export abstract class ArcadeScene<Game extends ArcadeTypes = ArcadeTypes> extends StageScene {
  /** The key, by position, that pauses and resumes. */
  protected abstract readonly pauseCode: string;
  /** An arrow or OK that play has no use for. It pauses too, for a remote that has nothing else. */
  protected abstract readonly spareAction: Action;
  /** It moves between ticks, by `cabinet.loop.fraction`, and so is drawn on every frame. */
  protected abstract readonly glides: boolean;

  private shownSituation = '';
  private shownScore = 0;
  private shownLoop: unknown;

  constructor(
    services: StageServices,
    protected readonly cabinet: Cabinet<Game>,
    protected readonly pageServices: PageServices,
  ) {
    super(services);
  }

  /** Creates the display's objects for `this.screen`. `show` follows at once. */
  protected abstract build(): void;
  /** Sets the objects from the cabinet: after each tick and input, and on each frame if the scene glides. */
  protected abstract show(): void;
  /** The player's input for the coming tick. */
  protected abstract readInput(state: Game['state']): Game['input'];
  /** A press in live play, or a release at any time. True keeps it from the page. */
  protected abstract onPlayControl(control: Control): boolean;
  /** A finger or the mouse on a `hold` target, in any mode. */
  protected abstract onPlayHold(hold: Hold): void;
  /** Effects and sounds. Use `playCue`, `rumble` and `announce` below, which know when to keep quiet. */
  protected abstract onCue(cue: Game['cue']): void;
  /** A run or a replay has begun, paused, resumed or ended: forget held buttons and passing effects. */
  protected abstract reset(isNewRun: boolean): void;

  /** For the page: the scene follows the cabinet until `signal` aborts. */
  connect(signal: AbortSignal): void {
    this.cabinet.hands = (state) => this.readInput(state);
    const stop = this.cabinet.listen((cues) => this.follow(cues));
    signal.addEventListener('abort', stop);
  }

  /** For the page: a best score, the sound switch or full screen has changed. */
  refresh(): void {
    if (!this.isOnStage) return;
    this.show();
    this.changed();
  }

  /** For the page: a preference has changed. */
  restyle(): void {
    this.relayout();
  }

  override isMoving(): boolean {
    return this.glides && this.cabinet.isRunning;
  }

  override update(): void {
    if (!this.isOnStage || !this.glides) return;
    this.cabinet.sync();
    this.show();
  }

  override onControl(control: Control): boolean {
    const { phase, action, code, ctrl, pad } = control;
    const { cabinet } = this;
    cabinet.sync();
    if (phase === 'release') return this.shown(this.onPlayControl(control));
    if (ctrl) return false;
    // Not on a gamepad, whose stick strays into every direction.
    const isSpare = cabinet.isLive && pad === null && action === this.spareAction;
    if (cabinet.canPause && (code === this.pauseCode || action === 'menu' || isSpare)) {
      if (phase === 'press') cabinet.togglePause();
      return true;
    }
    if (!cabinet.isLive) return false;
    return (phase === 'press' && this.shown(this.onPlayControl(control))) || STEERING.includes(action);
  }

  override onHold(hold: Hold): void {
    this.cabinet.sync();
    this.onPlayHold(hold);
    this.shown(true);
  }

  override onActivate({ id }: Target): void {
    if (id === PAUSE) this.cabinet.togglePause();
    else if (id.startsWith(START)) this.pageServices.start(id.slice(START.length));
  }

  protected layout(): void {
    this.build();
    this.follow([]);
    this.show();
  }

  /** List it among the targets, and it works. */
  protected startTarget(variant: string, rect: Rect, label: string): Target {
    return { id: START + variant, rect, label, enabled: true, once: true };
  }

  /** List it among the targets, and it works. */
  protected pauseTarget(rect: Rect): Target {
    const { paused, canPause } = this.cabinet;
    return {
      id: PAUSE,
      rect,
      label: this.services.t(paused ? 'goOn' : 'pause'),
      enabled: canPause,
      once: true,
    };
  }

  /** The score, for screen readers. */
  protected scoreTarget(rect: Rect): Target {
    return {
      id: 'score',
      rect,
      label: this.services.t('scoreIs', { score: this.cabinet.score }),
      enabled: false,
    };
  }

  /** The demo and a hurried replay are silent. */
  protected playCue(cue: string): void {
    if (this.cabinet.mode !== 'demo' && this.cabinet.speed === 1) this.services.sound(cue);
  }

  protected rumble(milliseconds: number, strength: number): void {
    if (this.isPlayersRun) this.services.rumble(milliseconds, strength);
  }

  protected announce(text: string): void {
    if (this.isPlayersRun) this.services.announce(text);
  }

  private get isPlayersRun(): boolean {
    return this.cabinet.mode === 'playing' || this.cabinet.mode === 'over';
  }

  private shown(taken: boolean): boolean {
    if (!taken || !this.isOnStage) return taken;
    this.show();
    this.redraw();
    return true;
  }

  private follow(cues: readonly Game['cue'][]): void {
    if (!this.isOnStage) return;
    const { mode, paused, canPause, loop, score, state, game } = this.cabinet;
    const situation = [mode, paused, canPause].join();
    const isNewRun = loop !== this.shownLoop;
    const turned = isNewRun || situation !== this.shownSituation;
    if (turned) this.reset(isNewRun);
    for (const cue of cues) this.onCue(cue);
    // A scene that glides is about to be shown by its frame.
    if (turned || cues.length > 0 || !this.glides || !this.cabinet.isRunning) this.show();
    if (turned || cues.length > 0 || score !== this.shownScore) this.changed();
    else this.redraw();
    if (turned && !(isNewRun && mode === 'demo' && this.shownLoop)) {
      this.moveCursor(canPause ? PAUSE : START + (mode === 'demo' ? game.variants[0] : state.variant));
    }
    [this.shownLoop, this.shownSituation, this.shownScore] = [loop, situation, score];
  }
}
