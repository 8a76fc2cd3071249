import apple from '../../assets/art/sketch/lesson-apple.svg';
import eye from '../../assets/art/sketch/lesson-eye.svg';
import house from '../../assets/art/sketch/lesson-house.svg';
import pencil from '../../assets/art/sketch/lesson-pencil.svg';
import sun from '../../assets/art/sketch/lesson-sun.svg';
import shining from '../../assets/art/sketch/sun.svg';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { Sketch } from './types.js';

export const courseLook: CourseLook<Sketch> = {
  presses: (move) => (move.kind === 'guess' ? [`choice:${move.subject}`] : ['paper', 'done']),
  pictureOf: picturesFrom({
    guess: goal(sun, 'same', shining),
    'guess-alone': goal(eye, 'star'),
    draw: goal(pencil, 'then', house),
    colours: goal(apple, 'star'),
  }),
};
