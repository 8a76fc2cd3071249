import { squareName } from '../../engine/turns/checkers/squares.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import { ART } from './art.js';
import type { Checkers } from './board.js';

const [white, black] = ART;

export const courseLook: CourseLook<Checkers> = {
  presses: ({ path }) => path.map(squareName),
  pictureOf: picturesFrom({
    step: goal(white.man, 'star'),
    jump: goal(white.man, 'take', black.man),
    'must-jump': goal(white.man, 'take', black.man),
    'double-jump': goal(white.man, 'take', black.man),
    zigzag: goal(white.man, 'take', black.man),
    'jump-back': goal(white.man, 'take', black.man),
    'forward-only': goal(white.man, 'star'),
    crown: goal(white.man, 'become', white.king),
    king: goal(white.king, 'star'),
    'flying-king': goal(white.king, 'star'),
    'king-jump': goal(white.king, 'take', black.man),
    'flying-jump': goal(white.king, 'take', black.man),
    'crown-in-passing': goal(white.man, 'become', white.king),
    'take-most': goal(white.man, 'take', black.man),
    'choose-jump': goal(white.man, 'take', black.man),
    'stay-safe': goal(white.man, 'shield'),
    'give-and-take': goal(white.man, 'win', black.man),
  }),
};
