import hand from '../../assets/art/durak/back.svg';
import tenOfSpades from '../../assets/art/durak/lesson-10s.svg';
import trump from '../../assets/art/durak/lesson-6d.svg';
import sixOfHearts from '../../assets/art/durak/lesson-6h.svg';
import sevenOfHearts from '../../assets/art/durak/lesson-7h.svg';
import sevenOfSpades from '../../assets/art/durak/lesson-7s.svg';
import aceOfSpades from '../../assets/art/durak/lesson-as.svg';
import kingOfSpades from '../../assets/art/durak/lesson-ks.svg';
import { goal, picturesFrom, type CourseLook } from '../turns/course-look.js';
import { cardId, placeOf, type Durak } from './types.js';

export const courseLook: CourseLook<Durak> = {
  presses: (move) => ('card' in move ? [cardId(move.card), placeOf(move)] : [move.kind]),
  pictureOf: picturesFrom({
    beat: goal(tenOfSpades, 'take', sevenOfSpades),
    trump: goal(trump, 'take', aceOfSpades),
    take: goal(kingOfSpades, 'then', hand),
    'lead-low': goal(sixOfHearts, 'star'),
    'throw-in': goal(sevenOfHearts, 'same', sevenOfSpades),
    'last-cards': goal(hand, 'win'),
  }),
};
