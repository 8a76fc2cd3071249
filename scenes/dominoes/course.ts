import oneThree from '../../assets/art/dominoes/lesson-1-3.svg';
import twoThree from '../../assets/art/dominoes/lesson-2-3.svg';
import fourFive from '../../assets/art/dominoes/lesson-4-5.svg';
import fiveFive from '../../assets/art/dominoes/lesson-5-5.svg';
import fiveSix from '../../assets/art/dominoes/lesson-5-6.svg';
import boneyard from '../../assets/art/dominoes/lesson-boneyard.svg';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import { endId, tileId } from './in-play.js';
import type { Dominoes } from './types.js';

export const courseLook: CourseLook<Dominoes> = {
  presses: (move) => (move.kind === 'play' ? [tileId(move.tile), endId(move.end)] : [move.kind]),
  pictureOf: picturesFrom({
    match: goal(twoThree, 'same', oneThree),
    'both-ends': goal(fourFive, 'swap', twoThree),
    draw: goal(boneyard, 'then', oneThree),
    'heavy-first': goal(fiveSix, 'star'),
    'go-out': goal(fiveFive, 'win'),
  }),
};
