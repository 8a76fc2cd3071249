import { at, range, sum } from '../core/lists.js';
import { moverOf, type Position, type Seat } from './contract.js';
import type { Judge, Judgement } from './judge.js';
import type { Match } from './match.js';
import { positionsOf } from './replay.js';

/** A move that gave away at least this much of its player's chances is a mistake. */
export const MISTAKE_LOSS = 0.1;
/** Below this, the judge's choice is a matter of taste. */
export const NOTICEABLE_LOSS = 0.05;
/** A move's accuracy halves with each such loss. */
const HALVING_LOSS = 0.1;

/** What a move that is tried again is weighed with. */
export const FULL_EFFORT = 120;

/** How a review shares out its work, in efforts. */
export const EFFORTS = {
  /** The first look at a position. */
  first: 3,
  /** Each further look is this many times the last. */
  growth: 6,
  /** What a move deserves if its loss lies right at `MISTAKE_LOSS`, */
  closeCall: 240,
  /** and how far from there it deserves half as much. */
  halvingMargin: 0.025,
  /** All the looks together, for each move of the game, so that a wild game takes no longer than a calm one. */
  perMove: 200,
} as const;
/** A shorter game gets the work of this many moves. */
const FEWEST_MOVES = 20;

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
  // With so little left to lose, the best move mostly loses too, just beyond what the search can see.
  if (losesIn > 0 && loss < MISTAKE_LOSS) return [];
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
 * Gives a whole review after a quick look at every move, and then a better one after each deeper look, which goes to
 * the move that is most in doubt. Each move is compared with the best at the same depth, so nothing that came later is
 * held against it.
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
  const efforts: number[] = [];
  let spent = 0;
  const lossAt = (ply: number) => lossIn(at(judgements, ply));

  function look(ply: number, effort: number): void {
    const played = plies[ply];
    const judgement = judge.weigh(at(positions, ply), { effort, ...(played && { compare: played.move }) });
    [judgements[ply], efforts[ply]] = [judgement, effort];
    spent += judgement.spent;
  }

  /** How far a move is from being judged the other way. */
  function marginAt(ply: number): number {
    if (!choices.includes(ply)) return MISTAKE_LOSS;
    const loss = lossAt(ply);
    // The chart's fall shows what the search saw only once the move was on the board.
    const ownAt = (index: number) =>
      chancesOf(moverAt(ply), chancesAt(at(positions, index), judgements[index]));
    const withFall = (loss + ownAt(ply) - ownAt(ply + 1)) / 2;
    // However plain a mistake is, its better move must be right.
    const most = loss > MISTAKE_LOSS ? NOTICEABLE_LOSS : MISTAKE_LOSS;
    return Math.min(Math.abs(loss - MISTAKE_LOSS), Math.abs(withFall - MISTAKE_LOSS), most);
  }

  /** Above 1, a position has had less effort than it deserves. */
  const needAt = (ply: number) =>
    (EFFORTS.closeCall * 0.5 ** (marginAt(ply) / EFFORTS.halvingMargin)) / at(efforts, ply);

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

  for (const ply of open) look(ply, EFFORTS.first);
  const budget = EFFORTS.perMove * Math.max(plies.length, FEWEST_MOVES);
  while (spent < budget) {
    const needs = open.map(needAt);
    const most = Math.max(...needs);
    if (most <= 1) break;
    yield reviewSoFar(spent / budget);
    const ply = at(open, needs.indexOf(most));
    look(ply, EFFORTS.growth * at(efforts, ply));
  }
  yield reviewSoFar(1);
}

/** The last and best of `reviewsOf`. */
export const reviewMatch = (match: Match, judge: Judge): Review =>
  [...reviewsOf(match, judge)].reduce((_, later) => later);
