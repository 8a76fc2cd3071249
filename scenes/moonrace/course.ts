import blue from '../../assets/art/moonrace/blue.svg';
import four from '../../assets/art/moonrace/lesson-die-4.svg';
import six from '../../assets/art/moonrace/lesson-die-6.svg';
import moon from '../../assets/art/moonrace/lesson-moon.svg';
import red from '../../assets/art/moonrace/red.svg';
import { rocketId } from '../../engine/turns/moonrace/track.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { MoonRace } from './types.js';

export const courseLook: CourseLook<MoonRace> = {
  // The board points at the die with a hand of its own.
  presses: (move) => (move.kind === 'roll' ? [] : [rocketId(move.rocket)]),
  pictureOf: picturesFrom({
    roll: goal(four, 'then', red),
    launch: goal(six, 'then', red),
    bump: goal(red, 'take', blue),
    'get-away': goal(red, 'escape'),
    land: goal(red, 'win', moon),
  }),
};
