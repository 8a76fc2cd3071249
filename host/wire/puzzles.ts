import type { LevelTally, Progress } from '../../engine/puzzles/progress.js';
import type { Person } from './identity.js';

/** `POST /{game}/:id/result`. The host judges `play` by the rules, and works out score and rating itself. */
export interface PuzzleResultRequest {
  play: unknown;
  hints: number;
  tries?: number;
  seconds: number;
  /** For a daily puzzle, the day that it belongs to. Left out, it must be today's or yesterday's. */
  date?: string;
  finishedAt?: string;
}

/** `GET /{game}/me`. */
export interface PuzzleProgress extends Progress {
  levels: Record<string, LevelTally>;
}

export interface PuzzleResult {
  /** This was the first solve. */
  recorded: boolean;
  /** This was the first proof of an earlier solve. */
  rescored: boolean;
  /** The member's rating on either side of this result. */
  before: number;
  after: number;
  newBest: boolean;
  me: PuzzleProgress;
}

export interface DailySolver extends Person {
  hints: number;
  seconds: number;
  proved: boolean;
}

export interface DailyPuzzle {
  id: string;
  /** Best first. */
  solvers: DailySolver[];
  /** The caller's. */
  streak: number;
}

/** `GET /puzzles/daily`. */
export interface Daily {
  date: string;
  /** The time zone at whose midnight the day turns. */
  zone: string;
  games: Record<string, DailyPuzzle>;
}

export interface PuzzleRank extends Person {
  rating: number;
  solved: number;
  solvedThisMonth: number;
  proved: number;
  streak: number;
}

/** `GET /{game}/board`, highest rating first. */
export interface PuzzleBoard {
  hasProofs: boolean;
  members: PuzzleRank[];
}

export interface MemberProof extends Person {
  play: unknown;
  stars: number;
}

/** `GET /{game}/:id/proofs`, most stars first. */
export interface Proofs {
  proofs: MemberProof[];
}
