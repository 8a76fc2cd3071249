import { at } from '../../core/lists.js';
import type { Attempt, Course, Lesson } from '../lessons/lesson.js';
import { DRAWINGS } from './drawings.js';
import { applyMove, createGame } from './rules.js';
import type { SketchEvent, SketchMove, SketchOptions, SketchState } from './types.js';

type SketchLesson = Lesson<SketchState, SketchMove, SketchEvent>;
type Subject = keyof typeof DRAWINGS;

const options: SketchOptions = { players: 3, rounds: 1, seconds: null };
const PASS = { kind: 'pass' } as const;
const FRIENDS = [1, 2];

const CHOICES: Readonly<Record<Subject, string>> = {
  sun: 'moon tree cloud sun cactus rainbow',
  fish: 'owl snail fish butterfly frog snake',
  house: 'bridge house tent tower road island',
  apple: 'banana carrot grapes corn apple mushroom',
};

const drawing = (subject: Subject): SketchMove => ({ kind: 'draw', strokes: DRAWINGS[subject] });

/** A round in which only `artist` hands in a picture, which is of `subject`, and is yet to. */
function roundOf(subject: Subject, artist: number): SketchState {
  const dealt = createGame(options, 0);
  const task = { subject, choices: CHOICES[subject].split(' ') };
  const pictures = dealt.pictures.map((picture, seat) =>
    seat === artist ? { ...picture, ...task } : picture,
  );
  return [0, ...FRIENDS]
    .filter((seat) => seat !== artist)
    .reduce<SketchState>((state, seat) => applyMove(state, PASS, seat), { ...dealt, pictures });
}

const scores = ({ state }: Attempt<SketchState>): boolean => at(state.points, 0) > 0;

function guessing(id: string, subject: Subject): SketchLesson {
  const guess = { kind: 'guess', subject } as const;
  return {
    id,
    options,
    start: applyMove(applyMove(roundOf(subject, 1), drawing(subject), 1), guess, 2),
    demonstration: [guess],
    mostMoves: 1,
    goal: scores,
  };
}

/** The friends know any picture for what it is meant to be. */
const painting = (id: string, subject: Subject): SketchLesson => ({
  id,
  options,
  start: roundOf(subject, 0),
  demonstration: [drawing(subject)],
  replies: FRIENDS.map(() => ({ kind: 'guess', subject })),
  mostMoves: 1,
  goal: scores,
});

const inksIn = (move: SketchMove): number =>
  move.kind === 'draw' ? new Set(move.strokes.map(([ink]) => ink)).size : 0;

const LESSONS: readonly SketchLesson[] = [
  guessing('guess', 'sun'),
  { ...guessing('guess-alone', 'fish'), shown: 0 },
  { ...painting('draw', 'house'), rings: ['subject'], guided: true },
  {
    ...painting('colours', 'apple'),
    rings: ['ink:1', 'ink:3'],
    missed: ({ moves }) => moves.some((move) => inksIn(move) < 2),
    counterexample: [drawing('sun')],
  },
];

export const course: Course<SketchOptions, SketchState, SketchMove, SketchEvent> = {
  lessonsFor: () => LESSONS,
};
