import { at } from '../../../core/lists.js';
import { moverOf } from '../../contract.js';
import { otherSide } from '../../two-seats.js';
import type { DominoesView } from '../types.js';
import { BEYOND_ANY_RESULT, type Result } from './ending.js';
import { MATCH_WEIGHTS } from './weights.js';

/** Even at the brink of the target a whole hand is still to be played, and it is about this many points wide. */
const LAST_HAND = 30;
/** Keeps points worth something when the game is as good as decided. */
const PRIDE = 0.01;
const TYPICAL_RESULT = 20;

/** What decides the game between hands, for the side about to lead. Room is the points left before the target. */
export function matchFeatures(leadersRoom: number, othersRoom: number): number[] {
  const length = leadersRoom + othersRoom + LAST_HAND;
  const lead = leadersRoom - othersRoom;
  return [lead / Math.sqrt(length), lead / length, 1 / Math.sqrt(length)];
}

function leadersChance(leadersRoom: number, othersRoom: number): number {
  if (othersRoom <= 0) return 1;
  const features = matchFeatures(leadersRoom, othersRoom);
  return (
    1 /
    (1 + Math.exp(-features.reduce((odds, value, place) => odds + value * (MATCH_WEIGHTS[place] ?? 0), 0)))
  );
}

/** What each result of this hand does to the mover's chance of the game, scaled so that a unit is about a point. */
export function stakesIn(view: DominoesView): (result: Result) => number {
  const me = moverOf(view);
  const [mine, theirs] = [view.target - at(view.totals, me), view.target - at(view.totals, otherSide(me))];
  const chance = (result: Result) =>
    result > 0 ? leadersChance(mine, theirs - result + 1) : 1 - leadersChance(theirs, mine + result + 1);
  const point = (chance(TYPICAL_RESULT) - chance(-TYPICAL_RESULT)) / (2 * TYPICAL_RESULT);
  const known = new Float64Array(2 * BEYOND_ANY_RESULT + 1);
  return (result) => (known[result + BEYOND_ANY_RESULT] ||= chance(result) / point + PRIDE * result);
}
