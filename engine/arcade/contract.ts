/** What every game's state has. It is plain JSON, and the TV app keeps the same fields. */
export interface RunState {
  readonly variant: string;
  /** The state of the run's mulberry32 generator. */
  readonly rng: number;
  readonly tick: number;
  readonly over: boolean;
}

/** Something that a tick did, for sound and effects. Cues never affect a score. */
export interface Cue {
  readonly kind: string;
}

export interface ArcadeTypes {
  readonly state: RunState;
  readonly input: unknown;
  readonly cue: Cue;
}

export interface Ticked<Game extends ArcadeTypes> {
  readonly state: Game['state'];
  readonly cues: readonly Game['cue'][];
}

/** A game for one player against a clock. Wall time is no part of its rules, so a run replays exactly. */
export interface ArcadeGame<Game extends ArcadeTypes = ArcadeTypes> {
  readonly id: string;
  readonly variants: readonly Game['state']['variant'][];
  /** In force before a log's first entry. */
  readonly firstInput: Game['input'];

  parseInput(raw: unknown, what: string): Game['input'];
  createRun(variant: Game['state']['variant'], seed: number): Game['state'];
  /** Leaves `state` untouched. A finished run takes no more ticks. */
  tick(state: Game['state'], input: Game['input']): Ticked<Game>;
  /** Milliseconds until the next tick. */
  periodOf(state: Game['state']): number;
  scoreOf(state: Game['state']): number;
  /** Between rounds: ticks change nothing but the counter until an input ends the wait. */
  isWaiting?(state: Game['state']): boolean;
  /** What a good player would do now. It plays the demo. */
  autopilot(state: Game['state']): Game['input'];
}

/** An entry numbered t is first used by the tick from t to t + 1, and holds until another replaces it. */
export type LogEntry<Input = unknown> = readonly [tick: number, input: Input];

/** All that is stored of a run. */
export interface Recording<Game extends ArcadeTypes = ArcadeTypes> {
  readonly variant: Game['state']['variant'];
  readonly seed: number;
  readonly log: readonly LogEntry<Game['input']>[];
}

export const MAX_LOG_ENTRIES = 40_000;
export const MAX_TICKS = 300_000;
