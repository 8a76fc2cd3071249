import type { Board } from '../board.js';
import { EMPTY, forwardFor, fromOf, isOnBoard, kindOf, PAWN, SQUARE_SPACE, toOf } from '../codes.js';
import { firstStepOf, slides, STEPS, stepsEndOf } from '../lines.js';

/** The squares that the side which is not to move attacks. They are found when first asked for. */
export class Dangers {
  /** An attacked square holds the key of its position, so nothing needs clearing. */
  private readonly marks = new Int32Array(SQUARE_SPACE);
  private key = 0;

  /** 0 if a move neither leaves nor reaches an attacked square, and otherwise 1, 2 or both together. */
  along(board: Board, move: number): number {
    const key = board.keyHigh;
    if (this.key !== key) this.mark(board);
    return Number(this.marks[fromOf(move)] === key) | (Number(this.marks[toOf(move)] === key) << 1);
  }

  private mark(board: Board): void {
    const { marks } = this;
    const key = (this.key = board.keyHigh);
    const enemy = board.side ^ 1;
    for (let slot = board.firstSlot(enemy), end = board.slotsEnd(enemy); slot < end; slot++) {
      const from = board.squareIn(slot);
      const kind = kindOf(board.pieceAt(from));
      const ahead = from + forwardFor(enemy);
      // Beyond the edge lie squares that no move reaches.
      if (kind === PAWN) marks[(ahead - 1) & (SQUARE_SPACE - 1)] = marks[ahead + 1] = key;
      for (let index = firstStepOf(kind), stepsEnd = stepsEndOf(kind); index < stepsEnd; index++) {
        const step = STEPS[index] ?? 0;
        for (let to = from + step; isOnBoard(to); to += step) {
          marks[to] = key;
          if (!slides(kind) || board.pieceAt(to) !== EMPTY) break;
        }
      }
    }
  }
}
