import {
  MAX_LOG_ENTRIES,
  MAX_TICKS,
  type ArcadeGame,
  type ArcadeTypes,
  type LogEntry,
  type Recording,
} from './contract.js';
import { logReader, stateAt } from './replay.js';

/** A later call than this drops the rest of the missed time: nobody could have played through such a stall. */
export const MAX_CATCH_UP_MS = 1000;
/** A wait between rounds takes no input at first, so that a player still pressing fire reads the card. */
export const WAIT_DEAF_MS = 1200;
/** How long a wait lasts when nobody is at the controls. */
export const WAIT_SHOWN_MS = 2500;
/** Room for a run to end by itself once its input is frozen. */
const LAST_TICKS = 2000;

/** Where a run's input comes from. */
export interface Driver<Game extends ArcadeTypes> {
  /** A person, for whom the clock stops between rounds. */
  readonly live: boolean;
  /** Asked once for each tick, just before it. */
  read(state: Game['state']): Game['input'];
}

export function playbackOf<Game extends ArcadeTypes>(
  game: ArcadeGame<Game>,
  { log }: Recording<Game>,
): Driver<Game> {
  const inputAt = logReader(log, game.firstInput);
  return { live: false, read: ({ tick }) => inputAt(tick) };
}

/**
 * Plays a run at a fixed step, and logs its input. It is told how much time has passed, and how that time is cut
 * into frames makes no difference to the run.
 */
export class RunLoop<Game extends ArcadeTypes> {
  state: Game['state'];
  /** The state a tick ago, to draw motion from. */
  previous: Game['state'];
  /** How long the run has been waiting between rounds. */
  waitedMs = 0;

  private readonly log: LogEntry<Game['input']>[];
  private owedMs = 0;

  /** `start` is a new run with an empty log, or an unfinished one with the `tick` to go on from. */
  constructor(
    private readonly game: ArcadeGame<Game>,
    private readonly driver: Driver<Game>,
    private readonly start: Recording<Game>,
    tick = 0,
  ) {
    this.state = this.previous = stateAt(game, start, tick);
    this.log = start.log.filter(([entryTick]) => entryTick < tick);
  }

  get recording(): Recording<Game> {
    return { variant: this.start.variant, seed: this.start.seed, log: [...this.log] };
  }

  /** How far the picture is from `previous` to `state`, from 0 to 1. */
  get fraction(): number {
    return this.state.over ? 1 : this.owedMs / this.game.periodOf(this.state);
  }

  get msToNextTick(): number {
    return this.game.periodOf(this.state) - this.owedMs;
  }

  /** The input that the latest tick used. */
  get input(): Game['input'] {
    return this.log.at(-1)?.[1] ?? this.game.firstInput;
  }

  /** The run is as long as a host accepts. Its last input now holds, so it ends and its score is kept. */
  get isFull(): boolean {
    return this.log.length >= MAX_LOG_ENTRIES || this.state.tick >= MAX_TICKS - LAST_TICKS;
  }

  /** Plays every tick that has come due, and returns their cues in order. */
  advance(elapsedMs: number): Game['cue'][] {
    const cues: Game['cue'][] = [];
    this.owedMs += Math.min(Math.max(0, elapsedMs), MAX_CATCH_UP_MS);
    while (!this.state.over && this.msToNextTick <= 0) {
      const period = this.game.periodOf(this.state);
      this.owedMs -= period;
      this.previous = this.state;
      if (this.isWaiting()) this.wait(period, cues);
      else this.play(this.readInput(), cues);
    }
    return cues;
  }

  private isWaiting(state = this.state): boolean {
    return this.game.isWaiting?.(state) === true;
  }

  private readInput(): Game['input'] {
    return this.driver.live && this.isFull ? this.input : this.driver.read(this.state);
  }

  private wait(period: number, cues: Game['cue'][]): void {
    this.waitedMs += period;
    if (this.driver.live) {
      const input = this.readInput();
      const endsWait = !this.isWaiting(this.game.tick(this.state, input).state);
      if (endsWait && this.waitedMs > WAIT_DEAF_MS) this.play(input, cues);
    } else if (this.waitedMs > WAIT_SHOWN_MS) {
      // The TV app counts ticks while it waits, and nobody wants to watch those.
      while (this.isWaiting() && this.state.tick < MAX_TICKS) this.play(this.readInput(), cues);
    }
    if (!this.isWaiting()) this.waitedMs = 0;
  }

  private play(input: Game['input'], cues: Game['cue'][]): void {
    if (JSON.stringify(input) !== JSON.stringify(this.input)) this.log.push([this.state.tick, input]);
    const ticked = this.game.tick(this.state, input);
    this.state = ticked.state;
    cues.push(...ticked.cues);
  }
}
