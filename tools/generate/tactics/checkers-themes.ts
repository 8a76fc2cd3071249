import { at } from '../../../engine/core/lists.js';
import { CHECKERS_THEMES, type CheckersTheme } from '../../../engine/puzzles/tactics/themes.js';
import {
  checkers,
  startFrom,
  type CheckersMove,
  type CheckersState,
} from '../../../engine/turns/checkers/index.js';
import { jumpedBy } from '../../../engine/turns/checkers/squares.js';
import { lastOf, repliesIn, solversIn, type Ply } from './subject.js';

type CheckersPly = Ply<CheckersState, CheckersMove>;
type Line = readonly CheckersPly[];

const MOST_IN_AN_ENDGAME = 8;

const takenBy = ({ before, move }: CheckersPly): number[] => jumpedBy(before, move.path);
export const captures = (ply: CheckersPly): boolean => takenBy(ply).length > 0;
export const takenIn = (plies: Line): number => plies.flatMap(takenBy).length;
export const piecesIn = ({ board }: CheckersState): number => board.filter(Boolean).length;
const takingsIn = (state: CheckersState): number[][] =>
  checkers.legalMoves(state).map(({ path }) => jumpedBy(state, path));

/** It takes nothing, and leaves the other side free not to take. */
const isQuiet = (ply: CheckersPly): boolean => !captures(ply) && takingsIn(ply.after).flat().length === 0;

/** For each capture that a quiet move threatens, the first piece that would fall. */
function threatsOf(ply: CheckersPly): Set<number> {
  if (!isQuiet(ply)) return new Set();
  const again = startFrom(ply.after.rules, { board: ply.after.board, toMove: ply.before.toMove });
  return new Set(takingsIn(again).flatMap((taken) => taken.slice(0, 1)));
}

/** It takes nothing, offers nothing and attacks nothing. */
export const isSilent = (ply: CheckersPly): boolean => isQuiet(ply) && threatsOf(ply).size === 0;

/** A quiet move attacks so many pieces, and the next takes one of them, where it stood or where it fled to. */
const attacksAndTakes = (line: Line, suits: (attacked: number) => boolean): boolean =>
  line.some((ply, index) => {
    const [reply, next] = [line[index + 1], line[index + 2]];
    if (index % 2 === 1 || !reply || !next) return false;
    const attacked = threatsOf(ply);
    const stood = (square: number) => (square === lastOf(reply.move.path) ? at(reply.move.path, 0) : square);
    return suits(attacked.size) && takenBy(next).some((square) => attacked.has(stood(square)));
  });

const RULES: Readonly<Record<CheckersTheme, (line: Line) => boolean>> = {
  twoForOne: (line) =>
    takenIn(repliesIn(line)) === 1 && takenIn(solversIn(line)) === 2 && takenBy(lastOf(line)).length === 2,
  bigShot: (line) => solversIn(line).some((ply) => takenBy(ply).length >= 3),
  combination: (line) => repliesIn(line).filter(captures).length >= 2,
  fork: (line) => attacksAndTakes(line, (attacked) => attacked >= 2),
  quietMove: (line) => line.length > 1 && isSilent(at(line, 0)),
  breakthrough: (line) =>
    line.some(
      (ply, index) => index % 2 === 0 && ply.after.crowned && takenIn(repliesIn(line.slice(0, index))) > 0,
    ),
  trap: (line) => attacksAndTakes(line, (attacked) => attacked === 1),
  kingPlay: (line) =>
    solversIn(line).some(
      (ply) =>
        captures(ply) &&
        [at(ply.move.path, 0), ...takenBy(ply)].some((square) => ply.before.board[square]?.king),
    ),
  finish: (line) => lastOf(line).after.status.kind === 'finished',
  endgame: (line) => piecesIn(at(line, 0).before) <= MOST_IN_AN_ENDGAME,
};

export const checkersThemesOf = (line: Line): CheckersTheme[] =>
  CHECKERS_THEMES.filter((theme) => RULES[theme](line));
