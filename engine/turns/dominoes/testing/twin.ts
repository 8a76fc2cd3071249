import { at, range } from '../../../core/lists.js';
import { pick, type Random } from '../../../core/random.js';
import { RuleError } from '../../../core/rule-error.js';
import type { Viewer } from '../../contract.js';
import type { MakeTwin } from '../../testing/twins.js';
import { handOut } from '../deal.js';
import { openingTile, tileName, type Tile } from '../tiles.js';
import type { DominoesMove, DominoesState } from '../types.js';
import { after } from './tables.js';

const SWAPS_TRIED = 40;

const isFreshlyDealt = ({ line }: DominoesState): boolean => line.tiles.length === 0;

/** What the table would show after these moves, or `null` if the rules refuse one of them. */
function outcome(start: DominoesState, moves: readonly DominoesMove[]): string | null {
  const opener = start.hand === 1 ? tileName(openingTile(start.held.flat())) : null;
  const leaderHoldsIt = start.held.map((tiles) => tiles.some((tile) => tileName(tile) === opener));
  try {
    return JSON.stringify([opener, leaderHoldsIt, moves.reduce(after, start).history]);
  } catch (error) {
    if (error instanceof RuleError) return null;
    throw error;
  }
}

/** Swaps tiles that never came to the viewer, for as long as the hand still plays out the same. */
function reshuffled(
  states: readonly DominoesState[],
  moves: readonly DominoesMove[],
  viewer: Viewer,
  random: Random,
) {
  const start = at(states, 0);
  const own = new Set(viewer === null ? [] : states.flatMap(({ held }) => at(held, viewer)).map(tileName));
  let order: readonly Tile[] = [...start.held.flat(), ...start.boneyard];
  const free = range(order.length).filter((place) => !own.has(tileName(at(order, place))));
  const wanted = outcome(start, moves);
  for (let tried = 0; tried < SWAPS_TRIED; tried++) {
    const [first, second] = [pick(random, free), pick(random, free)];
    const swapped = [...order];
    [swapped[first], swapped[second]] = [at(order, second), at(order, first)];
    if (outcome({ ...start, ...handOut(swapped, start.held.length) }, moves) === wanted) order = swapped;
  }
  return handOut(order, start.held.length);
}

/** The same moves from other deals. No seed gives those deals, so they are put in by hand. */
export const makeTwin: MakeTwin<DominoesState> = (played, viewer, random) => {
  const states: readonly DominoesState[] = played.states;
  const moves = played.moves as readonly DominoesMove[];
  const starts = range(states.length).filter((ply) => isFreshlyDealt(at(states, ply)));
  const deals = starts.map((from, index) => {
    const to = starts[index + 1];
    return reshuffled(states.slice(from, to), moves.slice(from, to), viewer, random);
  });
  return {
    moves,
    rig: (state) => (isFreshlyDealt(state) ? { ...state, ...deals[state.hand - 1] } : state),
  };
};
