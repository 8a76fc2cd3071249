import { crossingId } from '../crossings.js';
import type { Course, Lesson } from '../lessons/lesson.js';
import { alertOpponent, learnerAgain, readDiagram } from '../lessons/on-crossings.js';
import { CAPTURED } from './board.js';
import { dangers } from './dangers.js';
import type { DotsEvent, DotsMove, DotsOptions, DotsState } from './types.js';

type DotsLesson = Lesson<DotsState, DotsMove, DotsEvent>;

/** Dots to spare where a ring may be drawn in many ways. */
const SPARE_DOTS = 4;

/** The sheet is small, so that one tap puts a dot even on a phone. `wanted` dots must be captured. */
function capturing(id: string, wanted: number, diagram: string): DotsLesson {
  const { position, demonstration } = readDiagram(diagram);
  const held = position.board.split(CAPTURED[0]).length - 1;
  return {
    id,
    start: { ...position, target: null, score: [0, held] },
    demonstration,
    mostMoves: demonstration.length,
    goal: ({ state }) => state.score[0] >= wanted,
  };
}

/** Red stands still. */
function alone(lesson: DotsLesson): DotsLesson {
  return { ...lesson, handBack: learnerAgain, mostMoves: lesson.mostMoves + SPARE_DOTS };
}

const starred = (lesson: DotsLesson): DotsLesson => ({
  ...lesson,
  stars: lesson.demonstration.map(crossingId),
});

const LESSONS: readonly DotsLesson[] = [
  starred(capturing('close-ring', 1, '....... ....... ...b... ..br1.. ...b... ....... .......')),
  {
    ...alone(capturing('draw-ring', 1, '....... ....... ...1... ..4r2.. ...3... ....... .......')),
    rings: ['3,3'],
  },
  { ...alone(capturing('big-ring', 3, '....... ...b... ..br1.. .brrb.. ..2b... ....... .......')), shown: 0 },
  {
    ...capturing('escape', 0, '....... ....... ...r... ..rb1.. ...r... ....... .......'),
    rings: ['3,3'],
    replies: alertOpponent(dangers),
    goal: ({ feed }) => feed[1]?.captured === 0,
  },
  {
    ...capturing('two-threats', 1, '....... ....... ..b.b.. .br1rb. ....2.. ....... .......'),
    rings: ['2,3', '4,3'],
    replies: alertOpponent(dangers),
  },
  {
    ...alone(capturing('rescue', 4, '....... ...b... ..brb.. .brBr1. ..brb.. ...b... .......')),
    rings: ['3,3'],
    shown: 0,
  },
];

export const course: Course<DotsOptions, DotsState, DotsMove, DotsEvent> = {
  lessonsFor: () => LESSONS,
  reached: (move) => [crossingId(move)],
};
