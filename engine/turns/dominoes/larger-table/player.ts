import { at, sum } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { moverOf } from '../../contract.js';
import { bestOf, GAME_POINTS } from '../judgement.js';
import { endsAfter } from '../line.js';
import { teamAt } from '../scoring.js';
import { ALL_TILES, setOf, suitsOf } from '../tile-sets.js';
import { tileIndex } from '../tiles.js';
import type { DominoesView, Play } from '../types.js';
import { guessDeal } from './guess.js';
import { judgeAmong, lay, playOut } from './playout.js';

// The computer at a table of three or four.

const knownIn = ({ lacks, line }: DominoesView) => ({
  lacked: lacks.map(suitsOf),
  unplayed: ALL_TILES & ~setOf(line.tiles),
});

export function judgedAmong(view: DominoesView, { tile, end }: Play): number {
  const me = moverOf(view);
  const hands = view.heldCounts.map((_, seat) => (seat === me ? setOf(view.tiles) : 0));
  return judgeAmong({ ...knownIn(view), hands }, me, tileIndex(tile), ...endsAfter(view.line, tile, end));
}

/** What the other teams add on average, less what one's own does. Reaching the target costs more than its points. */
function worthOfHand(view: DominoesView, penalties: readonly number[]): number {
  const me = moverOf(view);
  const costs = penalties.map((points, seat) => {
    const room = view.target - at(view.totals, seat);
    return points < room ? points : room + GAME_POINTS;
  });
  const others = costs.filter((_, seat) => teamAt(costs.length, seat) !== teamAt(costs.length, me));
  return sum(others) / others.length - at(costs, me);
}

/** Tries every play in the same guessed deals, until `isEnough` says so of the turns played out. */
export function bySamplingAmong(
  view: DominoesView,
  plays: readonly Play[],
  random: Random,
  isEnough: (turns: number) => boolean,
): Play {
  const me = moverOf(view);
  const { lacked, unplayed } = knownIn(view);
  const trials = plays.map(({ tile, end }) => ({
    index: tileIndex(tile),
    ends: endsAfter(view.line, tile, end),
    worth: 0,
  }));
  let spent = 0;
  do {
    const { hands, boneyard } = guessDeal(view, random);
    for (const trial of trials) {
      const world = {
        hands: [...hands],
        lacked: [...lacked],
        boneyard: [...boneyard],
        unplayed,
        left: 0,
        right: 0,
      };
      lay(world, me, trial.index, ...trial.ends);
      const { penalties, turns } = playOut(world, me);
      trial.worth += worthOfHand(view, penalties);
      spent += turns;
    }
  } while (!isEnough(spent));
  return bestOf(plays, (_, place) => at(trials, place).worth);
}
