import { range } from '../../../core/lists.js';
import { moverOf } from '../../contract.js';
import { crossingAt } from '../../crossings.js';
import { SIDES } from '../../two-seats.js';
import { CAPTURED, CLAIMED, LIVE } from '../board.js';
import type { DotsState } from '../types.js';
import { Board, HOUSE } from './board.js';
import { NOBODY, NOWHERE, OFF, pointAt, rivalOf } from './grid.js';

const LETTERS = new Map(
  SIDES.flatMap((seat) => {
    const colour = seat + 1;
    return [
      [LIVE[seat], { holder: colour, dot: colour }],
      [CAPTURED[seat], { holder: rivalOf(colour), dot: colour }],
      [CLAIMED[seat], { holder: colour, dot: NOBODY }],
    ];
  }),
);

export function boardOf(view: DotsState): Board {
  const { size, target, last } = view;
  const board = new Board();
  board.holder.fill(OFF);
  board.points = Int16Array.from(range(size * size), (index) => {
    const { x, y } = crossingAt(index, size);
    const point = pointAt({ x, y });
    const letter = LETTERS.get(view.board.charAt(index));
    board.holder[point] = letter?.holder ?? NOBODY;
    board.dot[point] = letter?.dot ?? NOBODY;
    board.line[point] = Math.min(x, y, size - 1 - x, size - 1 - y);
    return point;
  });
  board.target = target ?? Infinity;
  board.mover = moverOf(view) + 1;
  board.last = last ? pointAt(last) : NOWHERE;
  board.survey();
  return board;
}

/** One of `open` that reaches the target at once. */
export function winningPoint(board: Board, open: readonly number[]): number | undefined {
  const trial = new Board();
  return open.find((point) => {
    if (board.effectOf(point, board.mover) <= HOUSE) return false;
    trial.copy(board);
    trial.play(point);
    return trial.victor === board.mover;
  });
}
