import { at, range, sum } from '../core/lists.js';
import { moverOf, type Position, type Seat } from './contract.js';
import type { Judge, Judgement } from './judge.js';
import type { Match } from './match.js';
import { positionsOf } from './replay.js';

/** A move that gave away at least this much of its player's chances is a mistake. */
export const MISTAKE_LOSS = 0.1;
/** Below this, the judge's choice is a matter of taste. */
export const NOTICEABLE_LOSS = 0.05;
/** A deeper look often finds more than this where a quick one finds this much. */
const SUSPECT_LOSS = 0.035;
/** A move's accuracy halves with each such loss. */
const HALVING_LOSS = 0.1;

/** A loss in this range might, at a deeper look, fall on the other side of `MISTAKE_LOSS`. */
const CLOSE_CALL = { least: 0.08, most: 0.16 };

/** What a move is weighed with before it is blamed. */
export const FULL_EFFORT = 120;

/**
 * `share` is a pass's part of the work. Where more moves in 80 than `most` are due, they share the work of so many, and
 * a wild game takes no longer. A pass that would then look no deeper than the last is left out.
 */
export const PASSES = [
  { of: 'all', effort: 3, most: Infinity, share: 0.05 },
  { of: 'all', effort: 25, most: Infinity, share: 0.3 },
  { of: 'suspects', effort: FULL_EFFORT, most: 26, share: 0.45 },
  { of: 'closeCalls', effort: 4 * FULL_EFFORT, most: 3, share: 0.2 },
] as const;

export interface Slip {
  /** How many moves had been played before it. */
  readonly ply: number;
  readonly by: Seat;
  /** The share of the game that it gave away, from 0 to 1. */
  readonly loss: number;
  /** It is a mistake: it lost `MISTAKE_LOSS` or more. */
  readonly turning: boolean;
  readonly better: object;
  /** The better move, and what would follow it. */
  readonly line: readonly object[];
  /** The move that was played, and how it is best answered. */
  readonly refutation: readonly object[];
  /** The plies to the forced win that `line` begins. */
  readonly missedWinIn?: number;
  /** The plies to the forced loss that `refutation` begins. */
  readonly losesIn?: number;
}

export interface Review {
  /** Seat 0's chances before each move, and then after the last. */
  readonly chances: readonly number[];
  readonly slips: readonly Slip[];
  /** By seat, from 0 to 100: the mean of `accuracyOf` over its moves that had a choice. `null` if none had. */
  readonly accuracy: readonly (number | null)[];
  /** The share of the work that is done. The last review has 1. */
  readonly done: number;
}

/** Turns seat 0's chances into `seat`'s, and back. */
export const chancesOf = (seat: Seat, chances: number): number => (seat === 0 ? chances : 1 - chances);

export const accuracyOf = (loss: number): number => 100 * 0.5 ** (loss / HALVING_LOSS);

/** What the move that was compared gives away. */
export const lossIn = ({ chances, compared }: Judgement): number => chances - (compared?.chances ?? chances);

function slipOf(ply: number, by: Seat, judgement: Judgement): Slip[] {
  const { best, line, winsIn = 0, compared } = judgement;
  const loss = lossIn(judgement);
  if (!compared || loss < NOTICEABLE_LOSS) return [];
  const losesIn = -(compared.winsIn ?? 0);
  const ends = { ...(winsIn > 0 && { missedWinIn: winsIn }), ...(losesIn > 0 && { losesIn }) };
  return [
    { ply, by, loss, turning: loss >= MISTAKE_LOSS, better: best, line, refutation: compared.line, ...ends },
  ];
}

/** Seat 0's. */
function chancesAt({ status }: Position, judgement: Judgement | undefined): number {
  if (status.kind === 'finished') return status.winner === null ? 0.5 : chancesOf(status.winner, 1);
  return chancesOf(status.turn, judgement?.chances ?? 0.5);
}

/**
 * Gives a whole review after a quick look at every move, and then a better one after each move that is looked at
 * again. Each move is compared with the best at the same depth, so nothing that came later is held against it.
 */
export function* reviewsOf(match: Match, judge: Judge): Generator<Review> {
  const { game, plies } = match;
  const positions = positionsOf(match);
  const open = range(positions.length).filter((ply) => at(positions, ply).status.kind !== 'finished');
  const moverAt = (ply: number) => moverOf(at(positions, ply));
  const choices = range(plies.length).filter(
    (ply) => game.legalMoves(at(positions, ply), moverAt(ply)).length > 1,
  );
  const judgements: Judgement[] = [];
  const lossAt = (ply: number) => lossIn(at(judgements, ply));

  /** The chart's fall shows what the search saw only once the move was on the board. */
  function isSuspect(ply: number): boolean {
    if (!choices.includes(ply)) return false;
    const ownAt = (index: number) =>
      chancesOf(moverAt(ply), chancesAt(at(positions, index), judgements[index]));
    return Math.max(lossAt(ply), ownAt(ply) - ownAt(ply + 1)) >= SUSPECT_LOSS;
  }

  const isCloseCall = (ply: number) => lossAt(ply) >= CLOSE_CALL.least && lossAt(ply) < CLOSE_CALL.most;

  function accuracyFor(seat: Seat): number | null {
    const own = choices.filter((ply) => moverAt(ply) === seat);
    return own.length === 0 ? null : sum(own.map((ply) => accuracyOf(lossAt(ply)))) / own.length;
  }

  const reviewSoFar = (done: number): Review => ({
    chances: positions.map((position, ply) => chancesAt(position, judgements[ply])),
    slips: choices.flatMap((ply) => slipOf(ply, moverAt(ply), at(judgements, ply))),
    accuracy: [0, 1].map(accuracyFor),
    done,
  });

  let [done, lastEffort] = [0, 0];
  const tests = { all: () => true, suspects: isSuspect, closeCalls: isCloseCall };
  for (const { of, effort: mostEffort, most, share } of PASSES) {
    const due = open.filter(tests[of]);
    const effort = mostEffort * Math.min(1, (most * Math.max(1, plies.length / 80)) / due.length);
    if (effort <= lastEffort) break;
    lastEffort = effort;
    for (const [index, ply] of due.entries()) {
      const played = plies[ply];
      judgements[ply] = judge.weigh(at(positions, ply), { effort, ...(played && { compare: played.move }) });
      if (judgements.length === open.length) yield reviewSoFar(done + (share * index) / due.length);
    }
    done += share;
  }
  yield reviewSoFar(1);
}

/** The last and best of `reviewsOf`. */
export const reviewMatch = (match: Match, judge: Judge): Review =>
  [...reviewsOf(match, judge)].reduce((_, later) => later);
