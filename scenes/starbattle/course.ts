import hit from '../../assets/art/starbattle/lesson-hit.svg';
import sight from '../../assets/art/starbattle/lesson-sight.svg';
import own from '../../assets/art/starbattle/side-0.svg';
import enemy from '../../assets/art/starbattle/side-1.svg';
import { crossingId } from '../grid/names.js';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import type { StarBattle } from './desk.js';

export const courseLook: CourseLook<StarBattle> = {
  presses: (move) => (move.kind === 'place' ? ['random', 'ready'] : [crossingId(move), 'fire']),
  pictureOf: picturesFrom({
    fire: goal(sight, 'star'),
    'follow-line': goal(hit, 'take', enemy),
    'search-around': goal(sight, 'take', hit),
    'last-craft': goal(sight, 'win', enemy),
    deploy: goal(own, 'shield'),
  }),
};
