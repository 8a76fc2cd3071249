import { at } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import {
  allowedCodes,
  chancesFrom,
  knownCode,
  type Judge,
  type Judgement,
  type Prospect,
} from '../../judge.js';
import type { DotsMove, DotsState } from '../types.js';
import type { Board } from './board.js';
import { crossingOf, NOBODY, pointAt } from './grid.js';
import { leadFor } from './outcome.js';
import { boardOf, winningPoint } from './setup.js';
import { STYLE } from './style.js';
import { Tree } from './tree.js';

/** It has no depth to finish, so it takes at once what the other judges take with their overrun. */
const SIMULATIONS_AN_EFFORT = 10;
/** A move that was tried less often than this is left off the line. */
const FEWEST_TRIES = 8;
/** The judgement so far is told after this much effort, and then each time that the effort has doubled. */
const FIRST_TELLING = 16;
/** About this many points are filled for each dot that one side captures. */
const POINTS_A_CAPTURE = 10;

let tree: Tree | undefined;

/** The less there is still to capture, the more a lead is worth. Fitted by `npm run tune -- chances`. */
function clearLead({ score, target }: DotsState, board: Board): number {
  const room = board.openPoints / POINTS_A_CAPTURE;
  return 0.8 + 1.6 * Math.sqrt(Math.min(room, (target ?? Infinity) - Math.max(...score)));
}

export const judge: Judge<DotsState, DotsMove> = {
  weigh(state, weighing) {
    const { effort, compare, onDepth, shouldStop } = weighing;
    const board = boardOf(state);
    const open = [...board.points].filter((point) => board.holder[point] === NOBODY);
    const codeOf = (move: DotsMove) =>
      knownCode(
        open.find((point) => point === pointAt(move)),
        move,
      );
    const grown = (tree ??= new Tree(STYLE));
    let spent = 0;

    const judgementOf = (prospect: Prospect<DotsMove>): Judgement<DotsMove> => ({
      ...prospect,
      best: at(prospect.line, 0),
      depth: prospect.line.length,
      spent,
    });

    function prospectSoFar(): Prospect<DotsMove> {
      const lead = leadFor(grown.favourite().outcome, board.leadOf(board.mover));
      return {
        chances: chancesFrom(lead, clearLead(state, board)),
        line: grown.mainLine(FEWEST_TRIES).map(crossingOf),
      };
    }

    function search(points: readonly number[], allowance: number, tell?: typeof onDepth): Prospect<DotsMove> {
      const win = winningPoint(board, points);
      if (win !== undefined) return { chances: 1, line: [crossingOf(win)], winsIn: 1 };
      const random = seededRandom(0);
      grown.plant(board);
      grown.narrow(points);
      for (let step = 1, telling = FIRST_TELLING; ; step++) {
        spent++;
        for (let done = 0; done < SIMULATIONS_AN_EFFORT && !grown.isFull; done++) grown.simulate(random);
        if (step >= allowance || grown.isFull || shouldStop?.()) return prospectSoFar();
        if (step < telling) continue;
        telling *= 2;
        tell?.(judgementOf(prospectSoFar()));
      }
    }

    grown.plant(board);
    const found = search(allowedCodes(weighing, codeOf, open, grown.rootPoints()), effort, onDepth);
    onDepth?.(judgementOf(found));
    if (!compare) return judgementOf(found);
    const [best, other] = [codeOf(at(found.line, 0)), codeOf(compare)];
    if (best === other) return { ...judgementOf(found), compared: found };
    // The favourite of many was partly lucky, so the two are weighed afresh and alike.
    const [top, compared] = [search([best], effort / 2), search([other], effort / 2)];
    return { ...judgementOf(compared.chances > top.chances ? compared : top), compared };
  },
};
