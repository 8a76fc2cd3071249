export interface PuzzleLevel {
  readonly id: string;
  /** How many puzzles the level's set holds. */
  readonly count: number;
  /** The level is rated as an opponent of this strength. */
  readonly rating: number;
  readonly parSeconds: number;
}

/** The most hints or tries, and the most time, that a result may report. The page counts no further. */
export const MAX_COUNT = 10_000;
export const MAX_SECONDS = 1_000_000;

/** What a solve cost. Undo and Restart refund none of it. */
export interface Effort {
  readonly hints: number;
  /** Wrong answers given. */
  readonly tries: number;
  /** Time on the clock, which stops at the answer. */
  readonly seconds: number;
}

export interface Verdict {
  /** From 0 to 1. */
  readonly score: number;
  /** Always false in a game without proofs. */
  readonly proved: boolean;
  /** Unrated, from 1 to 3; 0 in a game without proofs. */
  readonly stars: number;
}

/**
 * The rules of a one-player puzzle. `Work` is what the player has written so far, as plain JSON: the page
 * keeps it for Undo and for the next visit, and the host judges and stores it.
 */
export interface PuzzleGame<Puzzle = unknown, Work = unknown> {
  readonly id: string;
  /** Easiest first. */
  readonly levels: readonly PuzzleLevel[];
  /** The level that a daily puzzle is made and rated as. */
  readonly dailyLevel: string;
  /** Of a second daily, for children. It is none of `levels`, and moves no rating. */
  readonly gentleLevel?: PuzzleLevel;
  /** An answer solves the puzzle, and a proof may follow it. Members can read one another's proofs. */
  readonly hasProofs: boolean;
  /** Every answer can be tried in turn, so wrong ones count as hints do in a day's ranking. */
  readonly countsTries?: true;
  /** Reads one puzzle as its set stores it. */
  parsePuzzle(stored: unknown): Puzzle;
  startWork(puzzle: Puzzle): Work;
  /** Reads work at any stage, keeping only known fields. Throws a `RuleError` if malformed or oversized. */
  parseWork(raw: unknown, puzzle: Puzzle): Work;
  /**
   * Throws a `RuleError` that names the fault unless the work solves the puzzle. `timeFactor` runs from 1
   * (within par) down to 0.5.
   */
  judge(puzzle: Puzzle, work: Work, effort: Effort, timeFactor: number): Verdict;
}
