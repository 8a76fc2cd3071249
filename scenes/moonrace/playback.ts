/** One moment of a move as it is shown: a tumble, a hop, a bump. */
export interface Beat {
  readonly ms: number;
  /** Given the time that it really has. */
  readonly start: (ms: number) => void;
}

/** With more than this waiting, beats are shortened until the board has caught up with the game. */
const PATIENCE_MS = 2400;
const HURRY = 0.6;

/** Runs beats one after another, on the page's timers, which go on where a scene's would stop. */
export class Playback {
  private readonly waiting: Beat[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onEnd: () => void) {}

  get isBusy(): boolean {
    return this.timer !== undefined;
  }

  get waitingMs(): number {
    return this.waiting.reduce((total, { ms }) => total + ms, 0);
  }

  add(beats: readonly Beat[]): void {
    this.waiting.push(...beats);
    if (!this.isBusy) this.next();
  }

  /** Drops what is left, and does not report the end. */
  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting.length = 0;
  }

  private next(): void {
    const pace = this.waitingMs > PATIENCE_MS ? HURRY : 1;
    const beat = this.waiting.shift();
    this.timer = beat && setTimeout(() => this.next(), beat.ms * pace);
    if (beat) beat.start(beat.ms * pace);
    else this.onEnd();
  }
}
