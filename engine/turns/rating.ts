import { expectedScore } from '../core/elo.js';
import { at, sum } from '../core/lists.js';
import { BUDGETED_LEVELS } from './computer.js';
import type { Seat } from './contract.js';
import { outcomeOf } from './seats.js';
import { STRENGTH_OF } from './strength.js';

const FLOOR = 100;
const SETTLING_GAMES = 10;
const K = { settling: 40, settled: 24 };

/** Where a member stands in one game. */
export interface PlayerRating {
  readonly rating: number;
  /** The games that the rating rests on. */
  readonly games: number;
  /** Wins in a row, now and at most. */
  readonly streak: number;
  readonly longest: number;
}

export const NEWCOMER: PlayerRating = { rating: 1000, games: 0, streak: 0, longest: 0 };

/** What the computer counts as at each level, and what a win against it scores on the board. */
export const GRADES = [
  { level: 'easy', rating: 600, points: 1 },
  { level: 'normal', rating: 1100, points: 2 },
  { level: 'hard', rating: 1500, points: 3 },
  { level: 'master', rating: 2100, points: 5 },
] as const;
export type Grade = (typeof GRADES)[number];

export interface ComputerSetting {
  readonly level: string | null;
  /** From 0 to 100. It sets the rating, and the game is filed under `level`. */
  readonly strength: number | null;
}

/** It does not try to win, so it has no column on the board. */
const BEGINNER = { level: 'beginner', rating: 200, points: 0 } as const;

export const gradeOf = (level: string | null): Grade | typeof BEGINNER =>
  [BEGINNER, ...GRADES].find((grade) => grade.level === level) ?? GRADES[2];

const CHILDS_RATING = 300;

/** A strength counts as a level where it plays as that level, and in proportion between two. */
function matchedRating(strength: number): number {
  let below = { strength: 0, rating: CHILDS_RATING };
  for (const level of BUDGETED_LEVELS) {
    const { rating } = gradeOf(level);
    const share = (strength - below.strength) / (STRENGTH_OF[level] - below.strength);
    if (share <= 1) return below.rating + share * (rating - below.rating);
    below = { strength: STRENGTH_OF[level], rating };
  }
  return below.rating;
}

/** Without a version, the strength is another program's, on that program's scale. */
export function computerRating({ level, strength }: ComputerSetting, version: number | null): number {
  if (strength === null) return gradeOf(level).rating;
  return version === null ? 400 + 14 * strength : matchedRating(strength);
}

export interface RatedSeat {
  readonly rating: number;
  readonly team: number;
  readonly rank: number;
  /** A computer that does not try to win. */
  readonly isBeginner?: boolean;
}

/**
 * One seat's result against each other team: its mean score, and the mean that the teams' ratings expect.
 * The mean shares K among the pairings, so that a large table moves a rating no further than a game of two.
 */
function resultOf(table: readonly RatedSeat[], { team, rank }: RatedSeat) {
  const mean = (values: readonly number[]) => sum(values) / values.length;
  const seatsOf = (wanted: number) => table.filter((seat) => seat.team === wanted);
  const ratingOf = (wanted: number) => mean(seatsOf(wanted).map(({ rating }) => rating));
  const rankOf = (wanted: number) => Math.min(...seatsOf(wanted).map((seat) => seat.rank));
  const others = [...new Set(table.map((seat) => seat.team))].filter((other) => other !== team);
  return {
    score: mean(others.map((other) => (1 + Math.sign(rankOf(other) - rank)) / 2)),
    expected: mean(others.map((other) => expectedScore(ratingOf(team), ratingOf(other)))),
  };
}

export function ratingAfter(
  rated: PlayerRating,
  table: readonly RatedSeat[],
  seat: Seat,
  reason: string | null = null,
): PlayerRating {
  const weight = rated.games < SETTLING_GAMES ? K.settling : K.settled;
  const { score, expected } = resultOf(table, at(table, seat));
  const ranks = table.map(({ rank }) => rank);
  // Beating the Beginner neither lengthens a streak nor ends it.
  const step = table.some(({ isBeginner }) => isBeginner) ? 0 : 1;
  const streak = outcomeOf(ranks, seat, reason) === 'won' ? rated.streak + step : 0;
  return {
    rating: Math.max(FLOOR, Math.round(rated.rating + weight * (score - expected))),
    games: rated.games + 1,
    streak,
    longest: Math.max(rated.longest, streak),
  };
}
