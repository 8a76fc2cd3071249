import apple from '../../assets/art/sketch/lesson-apple.svg';
import eye from '../../assets/art/sketch/lesson-eye.svg';
import fish from '../../assets/art/sketch/lesson-fish.svg';
import house from '../../assets/art/sketch/lesson-house.svg';
import pencil from '../../assets/art/sketch/lesson-pencil.svg';
import sun from '../../assets/art/sketch/lesson-sun.svg';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { Sketch } from './types.js';

export const courseLook: CourseLook<Sketch> = {
  presses: (move) => (move.kind === 'guess' ? [`choice:${move.subject}`] : ['paper', 'done']),
  pictureOf: picturesFrom({
    guess: goal(eye, 'become', sun),
    'guess-alone': goal(eye, 'become', fish),
    draw: goal(pencil, 'become', house),
    colours: goal(pencil, 'become', apple),
  }),
};
