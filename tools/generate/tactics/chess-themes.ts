import { at, sum } from '../../../engine/core/lists.js';
import { CHESS_THEMES, type ChessTheme } from '../../../engine/puzzles/tactics/themes.js';
import {
  BISHOP,
  EMPTY,
  forwardFor,
  fromOf,
  toOf,
  isOnBoard,
  KNIGHT,
  QUEEN,
  rankFor,
  rankOf,
  ROOK,
  sideOf,
} from '../../../engine/turns/chess/codes.js';
import { legalMovesOf } from '../../../engine/turns/chess/generate.js';
import { directionOf } from '../../../engine/turns/chess/lines.js';
import {
  behind,
  leadIn,
  reaches,
  reaching,
  squaresOf,
  stepOf,
  threatens,
  worthOn,
  type ChessPly,
  type Step,
} from './chess-board.js';
import { lastOf, solversIn } from './subject.js';

/** Besides kings and pawns, of both sides together. */
const MOST_IN_AN_ENDGAME = 4;
const PIECE = 3;

interface Line {
  readonly plies: readonly ChessPly[];
  readonly steps: readonly Step[];
  /** The solver's moves to mate, or 0. */
  readonly mateIn: number;
}

type Rule = (line: Line) => boolean;

/** Holds of some move of the solver's, the reply, and a next move that takes a piece, in a line that wins material. */
const winsBy =
  (holds: (step: Step, reply: Step, next: Step) => boolean): Rule =>
  ({ steps, mateIn }) =>
    mateIn === 0 &&
    steps.some(
      (next, index) =>
        index >= 2 &&
        index % 2 === 0 &&
        next.takes >= PIECE &&
        holds(at(steps, index - 2), at(steps, index - 1), next),
    );

/** The king is mated along its home rank, with its own men in front of it. */
function isBackRank({ steps, mateIn }: Line): boolean {
  const { after, side } = lastOf(steps);
  const king = after.kingOf(side ^ 1);
  const front = [-1, 0, 1].map((file) => king + forwardFor(side ^ 1) + file).filter(isOnBoard);
  const walls = front.filter((square) => squaresOf(after, side ^ 1).includes(square));
  return (
    mateIn > 0 &&
    rankFor(side ^ 1, king) === 0 &&
    walls.length >= 2 &&
    reaching(after, side, king).some((from) => rankOf(from) === rankOf(king) && Math.abs(from - king) > 1)
  );
}

const isFork = winsBy(({ after, side, to }, _reply, next) => {
  const targets = squaresOf(after, side ^ 1).filter(
    (square) => worthOn(after, square) >= PIECE && threatens(after, to, square),
  );
  return targets.length >= 2 && next.from === to && targets.includes(next.to);
});

/** The solver's pieces that pin the one on `square` to something of more worth than either. */
const pinnersOf = (board: Step['after'], square: number): number[] =>
  squaresOf(board, sideOf(board.pieceAt(square)) ^ 1).filter((from) => {
    const back = behind(board, from, square);
    return (
      back !== undefined && worthOn(board, back) > Math.max(worthOn(board, square), worthOn(board, from))
    );
  });

/** A pinned piece is attacked and falls, or else the piece behind it does. */
const winsPinned = winsBy(({ after, side, to }, reply, next) =>
  squaresOf(after, side ^ 1).some(
    (square) =>
      reaches(after, to, square) &&
      pinnersOf(after, square).some((from) =>
        reply.from === square
          ? (next.from === from && next.to === behind(after, from, square)) ||
            (reply.to === from && next.to === from && reply.takes < next.takes)
          : next.to === square,
      ),
  ),
);

/** A piece is taken, or mate is given, on a square whose defender is pinned to its king. */
const defiesPinned: Rule = ({ steps, mateIn }) =>
  solversIn(steps).some((step) => {
    const { after, side, to, takes } = step;
    const isPinned = (guard: number) =>
      pinnersOf(after, guard).some(
        (from) =>
          behind(after, from, guard) === after.kingOf(side ^ 1) &&
          Math.abs(directionOf(guard, to)) !== Math.abs(directionOf(guard, from)),
      );
    const guards = reaching(after, side ^ 1, to).filter((guard) => guard !== after.kingOf(side ^ 1));
    return (
      (takes >= PIECE || (mateIn > 0 && step === lastOf(steps))) &&
      guards.length > 0 &&
      guards.every(isPinned)
    );
  });

const isSkewer = winsBy(
  ({ after, to }, reply, next) =>
    next.from === to && behind(after, to, reply.from) === next.to && worthOn(after, reply.from) > next.takes,
);

/** The pieces that a move lets attack `target` by getting out of their way. */
const unmasked = ({ before, after, side, to }: Step, target: number): number[] =>
  reaching(after, side, target).filter(
    (from) => from !== to && before.pieceAt(from) !== EMPTY && !reaches(before, from, target),
  );

const winsUnmasked = winsBy((step, reply, next) => {
  const { after, side, to } = step;
  if (reply.to !== next.to && unmasked(step, next.to).includes(next.from)) return true;
  const isBig = (square: number) =>
    worthOn(after, square) >= PIECE && unmasked(step, square).some((from) => threatens(after, from, square));
  return next.from === to && reply.to !== next.to && squaresOf(after, side ^ 1).some(isBig);
});

const checksUnmasked: Rule = ({ steps }) =>
  solversIn(steps).some((step) => unmasked(step, step.after.kingOf(step.side ^ 1)).length > 0);

/** A piece that was attacked and defended falls, since its one defender has been taken or drawn away. */
const removesDefender = winsBy(({ before, side, to }, reply, next) => {
  const guards = reaching(before, side ^ 1, next.to);
  return (
    next.to !== to &&
    next.to !== reply.to &&
    reaches(before, next.from, next.to) &&
    guards.length === 1 &&
    guards.every((guard) => guard === to || guard === reply.from) &&
    reaching(next.after, side ^ 1, next.to).length === 0
  );
});

/** An attack without check, on a piece that is not pinned, and that would be lost on every square that it can reach. */
function trapsPiece(line: Line): boolean {
  return winsBy((step, reply, next) => {
    const { after, side, to } = step;
    const square = next.to === reply.to ? reply.from : next.to;
    const worth = worthOn(after, square);
    if (step.checks || !threatens(after, to, square) || pinnersOf(after, square).length > 0) return false;
    return legalMovesOf(after).every((move) => {
      if (fromOf(move) !== square) return true;
      const spoils = worthOn(after, toOf(move));
      after.make(move);
      const isLost =
        spoils < worth &&
        reaching(after, side, toOf(move)).some((from) => threatens(after, from, toOf(move)));
      after.unmake(move);
      return isLost;
    });
  })(line);
}

/** A piece is given up for less, and the solver stands two pawns or more worse than at the start. */
export const sacrificesIn = (plies: readonly ChessPly[]): number =>
  plies.filter((reply, index) => {
    if (index % 2 === 0) return false;
    const offer = at(plies, index - 1);
    const bound = Math.min(leadIn(offer.before), leadIn(at(plies, 0).before)) - 2;
    return reply.move.to === offer.move.to && leadIn(reply.after) <= bound;
  }).length;

export const isQuiet = ({ takes, checks, promotes, before }: Step): boolean =>
  takes === 0 && !checks && !promotes && !before.inCheck();

const RULES: Readonly<Record<ChessTheme, Rule>> = {
  mateIn1: ({ mateIn }) => mateIn === 1,
  mateIn2: ({ mateIn }) => mateIn === 2,
  mateIn3: ({ mateIn }) => mateIn === 3,
  mateIn4: ({ mateIn }) => mateIn >= 4,
  backRank: isBackRank,
  hangingPiece({ steps, mateIn }) {
    const { after, side, to, takes } = at(steps, 0);
    return mateIn === 0 && takes >= PIECE && reaching(after, side ^ 1, to).length === 0;
  },
  fork: isFork,
  pin: (line) => winsPinned(line) || defiesPinned(line),
  skewer: isSkewer,
  discoveredAttack: (line) => winsUnmasked(line) || checksUnmasked(line),
  removeDefender: removesDefender,
  trappedPiece: trapsPiece,
  sacrifice: ({ plies }) => sacrificesIn(plies) > 0,
  promotion: ({ steps }) => solversIn(steps).some(({ promotes }) => promotes),
  endgame({ steps }) {
    const { before } = at(steps, 0);
    const counts = [KNIGHT, BISHOP, ROOK, QUEEN].map((kind) => before.count(0, kind) + before.count(1, kind));
    return sum(counts) <= MOST_IN_AN_ENDGAME;
  },
};

export function chessThemesOf(plies: readonly ChessPly[]): ChessTheme[] {
  const isMate = lastOf(plies).after.status.kind === 'finished';
  const line = { plies, steps: plies.map(stepOf), mateIn: isMate ? solversIn(plies).length : 0 };
  return CHESS_THEMES.filter((theme) => RULES[theme](line));
}
