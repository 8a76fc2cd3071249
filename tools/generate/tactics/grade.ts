import { moverOf } from '../../../engine/turns/contract.js';
import { solversIn, type Ply, type Subject } from './subject.js';

const A_MOVE = 150;
/** On top of that, for a move that is not forced. */
const A_CHOICE = 100;
const A_PLY_OF_SEARCH = 40;

/** How hard a line is: by its length, the `depth` at which Master first sees the win, and what hides it from a person. */
export function gradeOf(subject: Subject, line: readonly Ply[], depth: number): number {
  const moves = solversIn(line);
  const choices = moves.filter(
    ({ before }) => subject.game.board.legalMoves(before, moverOf(before)).length > 1,
  );
  return (
    A_MOVE * moves.length + A_CHOICE * choices.length + A_PLY_OF_SEARCH * depth + subject.surpriseIn(line)
  );
}
