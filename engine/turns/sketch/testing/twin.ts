import { at } from '../../../core/lists.js';
import type { MakeTwin } from '../../testing/twins.js';
import { placeOf } from '../rules.js';
import type { SketchMove, SketchState } from '../types.js';
import { withOtherSecrets } from './secrets.js';

/** The game that leads to a last state with other secrets. No seed deals its subjects, so they are put in by hand. */
export const makeTwin: MakeTwin<SketchState> = (played, viewer, random) => {
  const states: readonly SketchState[] = played.states;
  const { pictures } = withOtherSecrets(at(states, states.length - 1), viewer, random);
  const moves = (played.moves as readonly SketchMove[]).map((move, ply): SketchMove => {
    const [before, seat] = [at(states, ply), at(played.movers, ply)];
    const { strokes, picks } = at(pictures, placeOf(before, before.showing ?? seat));
    if (move.kind === 'pass') return move;
    return move.kind === 'draw' ? { ...move, strokes } : { ...move, subject: picks[seat] ?? move.subject };
  });
  const rig = (state: SketchState): SketchState => ({
    ...state,
    pictures: state.pictures.map((picture, place) => {
      const { subject, choices } = at(pictures, place);
      return { ...picture, subject, choices };
    }),
  });
  return { moves, rig };
};
