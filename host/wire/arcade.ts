/** `POST /arcade/scores`. */
export interface ArcadeReport {
  game: string;
  variant: string;
  seed: number;
  key: string;
  log: readonly (readonly [tick: number, input: unknown])[];
  /** By default, when it arrives. A time in the future counts as now. */
  finishedAt?: string;
}

export interface ArcadeReceipt {
  recorded: boolean;
  score: number;
  /** The member's highest for this game and variant, this run included. */
  best: number;
  /** The stored run. */
  run: number;
}

/** A member's best in one variant of one game. `id` is the member's. */
export interface ArcadeRow {
  id: string;
  name: string;
  game: string;
  variant: string;
  best: number;
  played: number;
  /** When the best was first reached. */
  at: string;
  /** The run to watch, or `null` for a score that came without a log that replays. */
  run: number | null;
}

export interface ArcadeStats {
  all: ArcadeRow[];
  month: ArcadeRow[];
}

/** `GET /arcade/runs/:id`. */
export interface ArcadeRun extends Omit<ArcadeReport, 'key'> {
  id: number;
  member: { id: string; name: string };
  score: number;
  ticks: number;
  finishedAt: string;
}
