import { crossingId, type Crossing } from '../crossings.js';
import type { Course, Lesson } from '../lessons/lesson.js';
import { alertOpponent, learnerAgain, readDiagram } from '../lessons/on-crossings.js';
import { dangers } from './dangers.js';
import type { GomokuEvent, GomokuOptions, GomokuState } from './index.js';

type GomokuLesson = Lesson<GomokuState, Crossing, GomokuEvent>;

/** The board is small, so that one tap puts a stone even on a phone. */
function winning(id: string, diagram: string): GomokuLesson {
  const { position, demonstration } = readDiagram(diagram);
  return {
    id,
    start: { ...position, line: null },
    demonstration,
    mostMoves: demonstration.length,
    replies: alertOpponent(dangers),
    goal: ({ state }) => state.status.kind === 'finished' && state.status.winner === 0,
  };
}

/** Won once White has answered, and has neither five nor a four that cannot be stopped. */
const blocking = (id: string, diagram: string, rings: readonly string[]): GomokuLesson => ({
  ...winning(id, diagram),
  rings,
  goal: ({ state, feed }) =>
    feed.length === 2 &&
    !state.line &&
    dangers.threatsIn(state).filter(({ kind }) => kind === 'five').length < 2,
});

const FIRST_ROW = winning('five', '....... ....... ....... .12345. ....... ....... .......');

const LESSONS: readonly GomokuLesson[] = [
  { ...FIRST_ROW, stars: FIRST_ROW.demonstration.map(crossingId), handBack: learnerAgain, mostMoves: 9 },
  { ...winning('slant', '....... .b..... ..b.w.. .w.1... ..w.b.. ...w.b. .......'), shown: 0 },
  blocking('block-four', '....... ....... ..b.... bwwww1. .b.b... ....... .......', [
    '1,3',
    '2,3',
    '3,3',
    '4,3',
  ]),
  {
    ...winning('open-four', '....... ...w... ..w.... .1bbb2. ....w.. ....... .......'),
    rings: ['1,3', '5,3'],
  },
  blocking('block-three', '....... ...1... ...w.b. ..bw... ...wb.. ....... .......', ['3,2', '3,3', '3,4']),
  { ...winning('fork', '....w.. ....b.. .w..b.. ..w.b.. wbbb1.. ....2.. .w...w.'), rings: ['4,4'] },
];

export const course: Course<GomokuOptions, GomokuState, Crossing, GomokuEvent> = {
  lessonsFor: () => LESSONS,
  reached: (move) => [crossingId(move)],
};
