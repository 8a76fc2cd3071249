import type { ArcadeGame, ArcadeTypes, Recording } from '../../engine/arcade/contract.js';
import { playbackOf, RunLoop, type Driver } from '../../engine/arcade/run-loop.js';
import { at } from '../../engine/core/lists.js';

/** A moment to find the controls again after a pause. */
export const RESUME_GRACE_MS = 400;
/** The demo opens in mid-play. */
const DEMO_LEAD_IN_SECONDS = 6;
/** The demo looks away for the last few ticks of each span, so that it shows a miss as well. */
const DEMO_SPAN = { ticks: 70, attentive: 61 };

export type Mode = 'demo' | 'playing' | 'over' | 'watching';

/** Called after each tick with its cues, and with none after a change of mode or pause. */
export type Listener<Game extends ArcadeTypes> = (cues: readonly Game['cue'][]) => void;

/**
 * An arcade machine with its power on: a demo, a run or a replay, kept to wall time. It outlives the scene that
 * shows it, so a lost renderer costs no run.
 */
export class Cabinet<Game extends ArcadeTypes = ArcadeTypes> {
  mode: Mode = 'demo';
  /** Only a run or a replay is ever paused. */
  paused = false;
  /** A new object for each run. */
  loop: RunLoop<Game>;
  /** How many times faster than life a replay goes. */
  speed = 1;
  /** The player's input, which the scene supplies. */
  hands: Driver<Game>['read'];

  // Kept as methods, so that a cabinet of one game passes for a cabinet of any.
  private readonly listeners = new Set<{ hear(cues: readonly Game['cue'][]): void }>();
  private powered = false;
  private syncedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: ArcadeGame<Game>,
    private readonly newSeed: () => number,
  ) {
    this.hands = () => game.firstInput;
    this.loop = this.demoLoop();
  }

  get state(): Game['state'] {
    return this.loop.state;
  }

  get score(): number {
    return this.game.scoreOf(this.state);
  }

  /** Ticks are coming. */
  get isRunning(): boolean {
    return this.powered && !this.paused && !this.state.over;
  }

  /** The player's controls count. */
  get isLive(): boolean {
    return this.mode === 'playing' && !this.paused;
  }

  get canPause(): boolean {
    return this.mode !== 'demo' && !this.state.over;
  }

  listen(listener: Listener<Game>): () => void {
    const entry = { hear: listener };
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  }

  start(variant: Game['state']['variant']): void {
    this.load('playing', this.liveLoop({ variant, seed: this.newSeed(), log: [] }, 0));
  }

  /** Takes up an unfinished run, paused. */
  restore(recording: Recording<Game>, tick: number): void {
    const loop = this.liveLoop(recording, tick);
    if (!loop.state.over) this.load('playing', loop, true);
  }

  watch(recording: Recording<Game>): void {
    this.load('watching', new RunLoop(this.game, playbackOf(this.game, recording), recording));
  }

  pause(): void {
    this.sync();
    if (this.paused || !this.canPause) return;
    this.paused = true;
    this.changed([]);
  }

  resume(): void {
    if (!this.paused) return;
    this.paused = false;
    this.syncedAt = performance.now() + (this.mode === 'playing' ? RESUME_GRACE_MS : 0);
    this.changed([]);
  }

  togglePause(): void {
    if (this.paused) this.resume();
    else this.pause();
  }

  setSpeed(speed: number): void {
    this.sync();
    this.speed = speed;
    this.changed([]);
  }

  /** Off while nobody can see it. A run is then paused, and stays so until the player resumes it. */
  setPower(on: boolean): void {
    if (on === this.powered) return;
    if (!on) this.pause();
    this.powered = on;
    this.syncedAt = performance.now();
    this.changed([]);
  }

  /**
   * Plays the ticks that are due. Called before every change of input as well, so a press falls between the same
   * two ticks at any frame rate.
   */
  sync(): void {
    const now = performance.now();
    if (!this.isRunning || now <= this.syncedAt) return;
    const { state, waitedMs } = this.loop;
    const cues = this.loop.advance((now - this.syncedAt) * this.speed);
    this.syncedAt = now;
    if (this.state === state && this.loop.waitedMs === waitedMs) return;
    if (this.state.over && this.mode === 'playing') this.mode = 'over';
    if (this.state.over && this.mode === 'demo') this.loop = this.demoLoop();
    this.changed(cues);
  }

  private liveLoop(recording: Recording<Game>, tick: number): RunLoop<Game> {
    return new RunLoop(this.game, { live: true, read: (state) => this.hands(state) }, recording, tick);
  }

  private demoLoop(): RunLoop<Game> {
    const { game } = this;
    const read = (state: Game['state']) =>
      state.tick % DEMO_SPAN.ticks < DEMO_SPAN.attentive ? game.autopilot(state) : game.firstInput;
    const variant = at(game.variants, game.variants.length - 1);
    const loop = new RunLoop(game, { live: false, read }, { variant, seed: this.newSeed(), log: [] });
    for (let second = 0; second < DEMO_LEAD_IN_SECONDS; second++) loop.advance(1000);
    return loop;
  }

  private load(mode: Mode, loop: RunLoop<Game>, paused = false): void {
    this.mode = mode;
    this.loop = loop;
    this.paused = paused;
    this.speed = 1;
    this.syncedAt = performance.now();
    this.changed([]);
  }

  private changed(cues: readonly Game['cue'][]): void {
    this.schedule();
    for (const listener of [...this.listeners]) listener.hear(cues);
  }

  // A timer, not frames, so the stage can sleep between the ticks of a game that does not glide.
  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.isRunning) return;
    const due = this.syncedAt + this.loop.msToNextTick / this.speed;
    const wake = () => {
      this.sync();
      this.schedule();
    };
    this.timer = setTimeout(wake, Math.max(1, Math.ceil(due - performance.now())));
  }
}
