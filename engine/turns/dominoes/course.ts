import { at } from '../../core/lists.js';
import type { Course, Lesson } from '../lessons/lesson.js';
import type { End } from './line.js';
import { tableWith, tiles } from './tables.js';
import { pipsOn } from './tiles.js';
import type { DominoesEvent, DominoesMove, DominoesOptions, DominoesState } from './types.js';

type DominoesLesson = Lesson<DominoesState, DominoesMove, DominoesEvent>;

const DRAW = { kind: 'draw' } as const;
const play = (tile: string, end: End): DominoesMove => ({ kind: 'play', tile: at(tiles(tile), 0), end });

/** The other player waits, and the goal is as many tiles laid as the demonstration lays. */
function laying(
  id: string,
  table: Parameters<typeof tableWith>[0],
  demonstration: DominoesMove[],
): DominoesLesson {
  const laid = (moves: readonly DominoesMove[]) => moves.filter(({ kind }) => kind === 'play').length;
  const start = tableWith(table, { hand: 1 });
  return {
    id,
    start,
    demonstration,
    mostMoves: demonstration.length,
    handBack: (state) => ({ ...state, status: start.status }),
    goal: ({ moves }) => laid(moves) === laid(demonstration),
  };
}

const LESSONS: readonly DominoesLesson[] = [
  {
    ...laying('match', { line: '6:2', held: ['0:0 2:3 1:3 1:4', '5:5 0:5 4:5'] }, [
      play('2:3', 'right'),
      play('1:3', 'right'),
      play('1:4', 'right'),
    ]),
    guided: true,
  },
  {
    ...laying('both-ends', { line: '5:1 1:1 1:3', held: ['0:0 4:5 2:3 6:6', '0:4 0:6 2:6'] }, [
      play('4:5', 'left'),
      play('2:3', 'right'),
    ]),
    guided: true,
  },
  {
    ...laying(
      'draw',
      { line: '4:1 1:1 1:3', held: ['0:0 5:6', '0:4 2:6 5:5'], boneyard: '2:2 3:5 0:6 4:4 1:5' },
      [DRAW, DRAW, play('3:5', 'right')],
    ),
    rings: ['draw'],
    guided: true,
  },
  {
    ...laying('heavy-first', { line: '1:3 3:3 3:5', held: ['0:1 5:6 1:2', '2:4'] }, [play('5:6', 'right')]),
    shown: 0,
    goal: ({ moves }) => moves.some((move) => move.kind === 'play' && pipsOn(move.tile) === 11),
  },
  {
    ...laying('go-out', { line: '2:0 0:0 0:5', held: ['2:5 5:5', '3:4 4:6 1:1'] }, [
      play('5:5', 'right'),
      play('2:5', 'left'),
    ]),
    shown: 0,
  },
];

export const course: Course<DominoesOptions, DominoesState, DominoesMove, DominoesEvent> = {
  lessonsFor: () => LESSONS,
};
