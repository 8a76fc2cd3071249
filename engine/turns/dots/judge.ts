import { seededRandom } from '../../core/random.js';
import { moverOf } from '../contract.js';
import { indexOn, OPEN } from '../crossings.js';
import { chancesFrom, type Judge } from '../judge.js';
import { bySide, otherSide, type Side } from '../two-seats.js';
import { computer } from './computer.js';
import { FORCED_REPLIES, Search } from './search.js';
import { Surveyor } from './survey.js';
import type { DotsMove, DotsState } from './types.js';

const CHOOSING_BUDGET = 150_000;
const WEIGHING_BUDGET = 40_000;
/** Two at a time, so that the same side always has the last word. */
const DEPTHS = [0, 2, 4];
/** About this many points are filled for each dot that one side captures. */
const POINTS_A_CAPTURE = 10;

/** The mover's lead in dots after `move`, as `player` would see it. */
function leadAfter(state: DotsState, move: DotsMove, player: Side): number {
  const { size, board, score, target } = state;
  const seat = moverOf(state);
  const surveyor = new Surveyor(size);
  const survey = surveyor.survey({ size, points: board.split('') }, score);
  const after = surveyor.after(survey, indexOn(state, move), seat);
  const search = new Search(surveyor, player, target, WEIGHING_BUDGET);
  let lead = 0;
  for (const depth of DEPTHS) {
    const value = -search.valueOf(after, otherSide(seat), depth, FORCED_REPLIES, -Infinity, Infinity);
    if (search.spent && depth > 0) break;
    lead = value;
  }
  return lead;
}

/** The less there is still to capture, the more a lead is worth. */
function clearLead({ board, score, target }: DotsState): number {
  const room = (board.split(OPEN).length - 1) / POINTS_A_CAPTURE;
  return 0.3 + 0.6 * Math.sqrt(Math.min(room, (target ?? Infinity) - Math.max(...score)));
}

export const judge: Judge<DotsState, DotsMove> = {
  weigh(state) {
    const best = computer.chooseMove(state, {
      level: 'hard',
      random: seededRandom(0),
      budget: CHOOSING_BUDGET,
    });
    // The search fears for its own player's dots more than it hopes for the other's, so both are asked.
    const [blue, red] = bySide((player) => leadAfter(state, best, player));
    return { chances: chancesFrom((blue + red) / 2, clearLead(state)), best };
  },
};
