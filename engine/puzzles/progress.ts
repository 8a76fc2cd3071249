import { range } from '../core/lists.js';
import { RuleError } from '../core/rule-error.js';
import type { Effort, PuzzleGame, PuzzleLevel, Verdict } from './contract.js';
import { ratingAfter, START_RATING, timeFactor, weightAfter } from './rating.js';
import { GENTLE, placeIn, type PuzzlePlace, type PuzzleSet } from './sets.js';

/** A player's first solve of a puzzle, with what a later proof or repeat has added to it. */
export interface Solve extends Effort, Verdict {
  readonly id: string;
  /** The quickest solve without hints. */
  readonly bestSeconds: number | null;
  /** The K that it was rated with, or 0 for a puzzle that moves no rating. */
  readonly weight: number;
  readonly before: number;
  readonly after: number;
}

export interface Progress {
  readonly rating: number;
  /** Solves that the rating rests on, counting any that were carried over from other puzzles. */
  readonly rated: number;
  /** Oldest first. */
  readonly solves: readonly Solve[];
}

/** What awards are judged by. */
export interface Solved {
  readonly solves: readonly Pick<Solve, 'id' | 'hints' | 'tries' | 'proved' | 'stars'>[];
}

export const NO_PROGRESS: Progress = { rating: START_RATING, rated: 0, solves: [] };

export interface Attempt<Puzzle = unknown, Work = unknown> extends Effort {
  readonly place: PuzzlePlace;
  readonly puzzle: Puzzle;
  readonly work: Work;
}

export interface RecordedAttempt {
  /** `proof` is the first proof of a puzzle that was solved without one. */
  readonly kind: 'first' | 'proof' | 'repeat';
  /** Of this attempt, at the cost of the answer if it goes on from one. */
  readonly verdict: Verdict;
  readonly newBest: boolean;
  readonly solve: Solve;
  readonly progress: Progress;
}

const judge = (game: PuzzleGame, attempt: Attempt): Verdict =>
  game.judge(attempt.puzzle, attempt.work, attempt, timeFactor(attempt.seconds, attempt.place.set.level));

/** Null while the work does not solve the puzzle. */
export function verdictOn(game: PuzzleGame, attempt: Attempt): Verdict | null {
  try {
    return judge(game, attempt);
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
}

export const findSolve = ({ solves }: Progress, id: string): Solve | undefined =>
  solves.find((solve) => solve.id === id);

/**
 * Judges an attempt and gives the progress after it; throws a `RuleError` if it solves nothing. The host
 * runs this for members, and the page for guests and for results not yet sent.
 */
export function recordAttempt(game: PuzzleGame, progress: Progress, attempt: Attempt): RecordedAttempt {
  const earlier = findSolve(progress, attempt.place.id);
  if (!earlier) return recordFirst(progress, attempt, judge(game, attempt));

  const effort = game.hasProofs && !earlier.proved ? goingOn(earlier, attempt) : attempt;
  const verdict = judge(game, { ...attempt, ...effort });
  const kind = verdict.proved && !earlier.proved ? 'proof' : 'repeat';
  // Where a proof follows, the clock stops at the answer, and anyone can type a known answer in a second.
  const newBest =
    !game.hasProofs && attempt.hints === 0 && attempt.seconds < (earlier.bestSeconds ?? Infinity);
  const solve: Solve = {
    ...(kind === 'proof' ? rescored(earlier, attempt.place, effort.hints, verdict.score) : earlier),
    stars: Math.max(earlier.stars, verdict.stars),
    bestSeconds: newBest ? attempt.seconds : earlier.bestSeconds,
  };
  const rating = progress.rating + solve.after - earlier.after;
  const solves = progress.solves.map((kept) => (kept === earlier ? solve : kept));
  return { kind, verdict, newBest, solve, progress: { rating, rated: progress.rated, solves } };
}

function recordFirst(
  { rating, rated, solves }: Progress,
  attempt: Attempt,
  verdict: Verdict,
): RecordedAttempt {
  const { place, hints, tries, seconds } = attempt;
  const isRated = place.set.id !== GENTLE;
  const weight = isRated ? weightAfter(rated) : 0;
  const after = ratingAfter(rating, weight, place.set.level, verdict.score);
  const bestSeconds = hints === 0 ? seconds : null;
  const solve = {
    id: place.id,
    hints,
    tries,
    seconds,
    ...verdict,
    bestSeconds,
    weight,
    before: rating,
    after,
  };
  const progress = { rating: after, rated: rated + Number(isRated), solves: [...solves, solve] };
  return { kind: 'first', verdict, newBest: false, solve, progress };
}

/** A proof is untimed and refunds nothing, on any device: the answer's time and tries stand, and so do its hints. */
const goingOn = ({ hints, tries, seconds }: Solve, attempt: Attempt): Effort => ({
  hints: Math.max(hints, attempt.hints),
  tries,
  seconds,
});

function rescored(earlier: Solve, place: PuzzlePlace, hints: number, score: number): Solve {
  const after = ratingAfter(earlier.before, earlier.weight, place.set.level, score);
  return {
    ...earlier,
    hints,
    proved: true,
    score: Math.max(earlier.score, score),
    after: Math.max(earlier.after, after),
  };
}

const solvesIn = ({ solves }: Progress, setId: string): Solve[] =>
  solves.filter(({ id }) => id.startsWith(`${setId}-`));

export interface LevelTally {
  readonly solved: number;
  readonly proved: number;
  readonly total: number;
  readonly bestSeconds: number | null;
}

export function tallyOf(progress: Progress, level: PuzzleLevel): LevelTally {
  const solves = solvesIn(progress, level.id);
  const times = solves.flatMap(({ bestSeconds }) => bestSeconds ?? []);
  return {
    solved: solves.length,
    proved: solves.filter(({ proved }) => proved).length,
    total: level.count,
    bestSeconds: times.length > 0 ? Math.min(...times) : null,
  };
}

/** The first unsolved puzzle after number `after`, going round the end; none if the set is complete. */
export function nextUnsolved(progress: Progress, set: PuzzleSet, after = 0): PuzzlePlace | undefined {
  const solved = new Set(progress.solves.map(({ id }) => id));
  return range(set.count)
    .map((step) => placeIn(set, ((after + step) % set.count) + 1))
    .find(({ id }) => !solved.has(id));
}

const OFFER_RUN = 3;
const OFFER_SCORE = 0.75;

/** The level to offer after this one: when it is complete, or its last three first solves were strong. */
export function levelOffered(game: PuzzleGame, progress: Progress, level: PuzzleLevel) {
  const solves = solvesIn(progress, level.id);
  const strong = solves.slice(-OFFER_RUN).filter(({ score }) => score >= OFFER_SCORE);
  const earned = strong.length === OFFER_RUN || solves.length === level.count;
  return earned ? game.levels[game.levels.findIndex(({ id }) => id === level.id) + 1] : undefined;
}
