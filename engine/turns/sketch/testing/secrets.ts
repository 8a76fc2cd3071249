import { at } from '../../../core/lists.js';
import { pick, shuffled } from '../../../core/random.js';
import type { WithOtherSecrets } from '../../testing/secrets.js';
import { isDrawn, placeOf } from '../rules.js';
import { randomStrokes } from '../strokes.js';
import { SUBJECTS } from '../subjects.js';
import type { Picture, SketchState } from '../types.js';

/** Other subjects, choices, drawings and picks, wherever the viewer has not been shown them. */
export const withOtherSecrets: WithOtherSecrets<SketchState> = (state, viewer, random) => {
  const firstUntold = placeOf(state, state.showing ?? 0);
  const own = viewer === null ? null : placeOf(state, viewer);
  const pictures = state.pictures.map((picture, place): Picture => {
    if (place < firstUntold) return picture;
    if (place === firstUntold && state.showing !== null) {
      const { choices } = picture;
      const picks = picture.picks.map((picked, seat) =>
        picked === null || seat === viewer ? picked : pick(random, choices),
      );
      return { ...picture, picks, subject: place === own ? picture.subject : pick(random, choices) };
    }
    const choices = shuffled(random, SUBJECTS).slice(0, picture.choices.length);
    if (place === own) return { ...picture, choices };
    const strokes = isDrawn(picture) ? randomStrokes(random) : [];
    return { ...picture, choices, strokes, subject: at(choices, 0) };
  });
  return { ...state, pictures };
};
