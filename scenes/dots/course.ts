import blue from '../../assets/art/dots/blue.svg';
import bigRing from '../../assets/art/dots/lesson-big-ring.svg';
import ring from '../../assets/art/dots/lesson-ring.svg';
import trapped from '../../assets/art/dots/lesson-trapped.svg';
import two from '../../assets/art/dots/lesson-two.svg';
import red from '../../assets/art/dots/red.svg';
import { crossingId } from '../grid/names.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { Dots } from './scene.js';

export const courseLook: CourseLook<Dots> = {
  presses: (move) => [crossingId(move)],
  pictureOf: picturesFrom({
    'close-ring': goal(blue, 'take', red),
    'draw-ring': goal(ring, 'take', red),
    'big-ring': goal(bigRing, 'take', red),
    escape: goal(blue, 'escape'),
    'two-threats': goal(blue, 'take', two),
    rescue: goal(trapped, 'shield', blue),
  }),
};
