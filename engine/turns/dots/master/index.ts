import { pick } from '../../../core/random.js';
import type { Master, Pondering } from '../../master.js';
import type { DotsMove, DotsState } from '../types.js';
import type { Board } from './board.js';
import { crossingOf, NOBODY } from './grid.js';
import { GROUNDED } from './groups.js';
import { boardOf, winningPoint } from './setup.js';
import { STYLE, type Style } from './style.js';
import { Tree } from './tree.js';

/** Simulations between two calls of `shouldStop`. */
export const BETWEEN_POLLS = 4;
const FEWEST_SIMULATIONS = 300;
/** An outcome that is known this closely has nothing left at stake. */
const SETTLED = 0.004;
/** A move that has had this share of this many simulations has no rival. */
const OBVIOUS = { share: 0.9, after: 1500 };
const OPENING_DOTS = 6;

/** Playouts have nothing to say before there is a dot to fight over. */
const isUnopened = ({ points, openPoints, groups }: Board): boolean =>
  points.length - openPoints < OPENING_DOTS && groups.of.every((group) => group <= GROUNDED);

function search(tree: Tree, board: Board, { random, shouldStop }: Pondering): number {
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
  return tree.favourite().point;
}

export function masterWith(style: Style): Master<DotsState, DotsMove> {
  let tree: Tree | undefined;
  return {
    chooseMove(view, pondering) {
      const board = boardOf(view);
      const open = [...board.points].filter((point) => board.holder[point] === NOBODY);
      const plain = open.length === 1 ? open[0] : winningPoint(board, open);
      if (plain !== undefined) return crossingOf(plain);
      if (!isUnopened(board)) return crossingOf(search((tree ??= new Tree(style)), board, pondering));
      const middle = open.filter((point) => (board.line[point] ?? 0) >= (view.size - 3) >> 1);
      return crossingOf(pick(pondering.random, middle));
    },
  };
}

export const master = masterWith(STYLE);

export { judge } from './judge.js';
