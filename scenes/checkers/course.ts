import choice from '../../assets/art/checkers/lesson-choice.svg';
import doubleJump from '../../assets/art/checkers/lesson-double-jump.svg';
import forwardOnly from '../../assets/art/checkers/lesson-forward-only.svg';
import inPassing from '../../assets/art/checkers/lesson-in-passing.svg';
import jump from '../../assets/art/checkers/lesson-jump.svg';
import jumpBack from '../../assets/art/checkers/lesson-jump-back.svg';
import mustJump from '../../assets/art/checkers/lesson-must-jump.svg';
import zigzag from '../../assets/art/checkers/lesson-zigzag.svg';
import { squareName } from '../../engine/turns/checkers/squares.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import { ART } from './art.js';
import type { Checkers } from './board.js';

const [white, black] = ART;

export const courseLook: CourseLook<Checkers> = {
  presses: ({ path }) => path.map(squareName),
  pictureOf: picturesFrom({
    step: goal(white.man, 'star'),
    jump: goal(jump, 'take', black.man),
    'must-jump': goal(mustJump, 'take', black.man),
    'double-jump': goal(doubleJump, 'take', black.man),
    zigzag: goal(zigzag, 'take', black.man),
    'jump-back': goal(jumpBack, 'take', black.man),
    'forward-only': goal(forwardOnly, 'star'),
    crown: goal(white.man, 'become', white.king),
    king: goal(white.king, 'star'),
    'flying-king': goal(white.king, 'star'),
    'king-jump': goal(white.king, 'take', black.man),
    'flying-jump': goal(white.king, 'take', black.man),
    'crown-in-passing': goal(inPassing, 'become', white.king),
    'take-most': goal(choice, 'take', black.man),
    'choose-jump': goal(choice, 'take', black.man),
    'stay-safe': goal(white.man, 'shield'),
    'give-and-take': goal(white.man, 'win', black.man),
  }),
};
