import { pick } from '../../../core/random.js';
import type { Master } from '../../master.js';
import type { DotsMove, DotsState } from '../types.js';
import { Board, HOUSE } from './board.js';
import { crossingOf, NOBODY } from './grid.js';
import { GROUNDED } from './groups.js';
import { boardOf } from './setup.js';
import { Tree } from './tree.js';
import { LOG_STRENGTHS, STEPS } from './weights.js';

const BETWEEN_POLLS = 8;
const FEWEST_SIMULATIONS = 300;
/** An outcome that is known this closely has nothing left at stake. */
const SETTLED = 0.004;
/** A move that has had this share of this many simulations has no rival. */
const OBVIOUS = { share: 0.9, after: 1500 };
const OPENING_DOTS = 6;

let tree: Tree | undefined;

function winningPoint(board: Board, open: readonly number[]): number | undefined {
  const trial = new Board();
  return open.find((point) => {
    if (board.effectOf(point, board.mover) <= HOUSE) return false;
    trial.copy(board);
    trial.play(point);
    return trial.victor === board.mover;
  });
}

/** Playouts have nothing to say before there is a dot to fight over. */
const isUnopened = ({ points, openPoints, groups }: Board): boolean =>
  points.length - openPoints < OPENING_DOTS && groups.of.every((group) => group <= GROUNDED);

export const master: Master<DotsState, DotsMove> = {
  chooseMove(view, { random, shouldStop }) {
    const board = boardOf(view);
    const open = [...board.points].filter((point) => board.holder[point] === NOBODY);
    const plain = open.length === 1 ? open[0] : winningPoint(board, open);
    if (plain !== undefined) return crossingOf(plain);
    if (isUnopened(board)) {
      const middle = open.filter((point) => (board.line[point] ?? 0) >= (view.size - 3) >> 1);
      return crossingOf(pick(random, middle));
    }

    tree ??= new Tree(Float32Array.from(LOG_STRENGTHS, (steps) => Math.exp(steps / STEPS)));
    tree.plant(board);
    for (let done = 0; !tree.isFull; done++) {
      if (done % BETWEEN_POLLS === 0) {
        if (shouldStop()) break;
        const { share, doubt } = tree.favourite();
        if (done >= FEWEST_SIMULATIONS && doubt < SETTLED) break;
        if (done >= OBVIOUS.after && share > OBVIOUS.share) break;
      }
      tree.simulate(random);
    }
    return crossingOf(tree.favourite().point);
  },
};
