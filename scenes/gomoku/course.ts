import black from '../../assets/art/gomoku/black.svg';
import five from '../../assets/art/gomoku/lesson-five.svg';
import fork from '../../assets/art/gomoku/lesson-fork.svg';
import four from '../../assets/art/gomoku/lesson-four.svg';
import open from '../../assets/art/gomoku/lesson-open.svg';
import slant from '../../assets/art/gomoku/lesson-slant.svg';
import three from '../../assets/art/gomoku/lesson-three.svg';
import { crossingId } from '../grid/names.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { Gomoku } from './scene.js';

export const courseLook: CourseLook<Gomoku> = {
  presses: (move) => [crossingId(move)],
  pictureOf: picturesFrom({
    five: goal(five, 'star'),
    slant: goal(slant, 'win'),
    'block-four': goal(black, 'shield', four),
    'open-four': goal(open, 'win'),
    'block-three': goal(black, 'shield', three),
    fork: goal(fork, 'win'),
  }),
};
