import type { Metal } from '../../engine/core/award.js';
import type { PlayerRating, Grade } from '../../engine/turns/rating.js';
import type { ArcadeStats } from './arcade.js';
import type { Person } from './identity.js';
import type { PuzzleRank } from './puzzles.js';

export interface Tally {
  won: number;
  drawn: number;
  played: number;
}

/** One member in one game. `id` is the member's. */
export interface TallyRow extends Person, Tally {
  game: string;
}

export interface RivalRow extends TallyRow {
  rival: Person;
}

export interface ComputerRow extends TallyRow {
  /** Without hints or undo. */
  wins: Record<Grade['level'], number>;
  /** 1, 2, 3 or 5 for each of `wins`, by level. */
  points: number;
}

export interface RatingRow extends Person, PlayerRating {
  game: string;
}

export interface Periods<Row> {
  month: Row[];
  all: Row[];
}

/** `GET /stats`. Its own `month` and `all` are matches between members. */
export interface Stats extends Periods<TallyRow> {
  since: string;
  headToHead: Periods<RivalRow>;
  computer: Periods<ComputerRow>;
  /** Highest first. */
  ratings: RatingRow[];
  /** The longest run of wins that is still going. */
  streak: RatingRow | null;
  /** By game. */
  puzzles: Record<string, PuzzleRank[]>;
  arcade: ArcadeStats;
}

export interface TrendLine extends Person {
  /** Only in an arcade game. */
  variant?: string;
  /** The latest ratings or scores, oldest first. */
  points: { at: string; value: number }[];
}

/** `GET /stats/:game/trend`. */
export interface Trend {
  lines: TrendLine[];
}

export interface AwardInfo {
  id: string;
  game: string;
  metal: Metal;
}

export interface HeldAward extends AwardInfo {
  /** The earliest first. */
  holders: (Person & { at: string })[];
}

/** `GET /awards`. */
export interface Awards {
  awards: HeldAward[];
}

/** `GET /awards/new`. */
export interface NewAwards {
  awards: AwardInfo[];
}

export interface ChallengeDay {
  /** Fewest moves first. */
  winners: (Person & { moves: number })[];
  /** The caller's days in a row. */
  streak: number;
}

/** `GET /challenges`. */
export interface Challenges {
  date: string;
  games: Record<string, ChallengeDay>;
}
