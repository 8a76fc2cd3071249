import { range } from '../../core/lists.js';
import type { Course, Lesson } from '../lessons/lesson.js';
import { playStep } from '../step.js';
import { dangers } from './dangers.js';
import { moonrace } from './index.js';
import { createGame } from './rules.js';
import type { MoonRaceEvent, MoonRaceMove, MoonRaceOptions, MoonRaceState } from './rules.js';
import { HANGAR, PAD, rocketId, SIX, type Fleets } from './track.js';

type MoonRaceLesson = Lesson<MoonRaceState, MoonRaceMove, MoonRaceEvent>;

const OPENING = createGame({ players: 2, rockets: 2 });
const ROLL = { kind: 'roll' } as const;
const SEEDS = range(100);

function seedRolling(die: number): number | undefined {
  return SEEDS.find((seed) => {
    const { event } = playStep(moonrace, OPENING, { seat: 0, move: ROLL, seed, ply: 0 });
    return 'die' in event && event.die === die;
  });
}

const learnerAgain = (state: MoonRaceState): MoonRaceState =>
  state.status.kind === 'playing' ? { ...state, status: OPENING.status } : state;

/** One roll, which shows `die`, and then the flight of the right rocket. Blue's steps count from half way round. */
const oneTurn = (id: string, rockets: Fleets, die: number, rocket: number): MoonRaceLesson => ({
  id,
  start: { ...OPENING, rockets },
  seed: seedRolling(die),
  demonstration: [ROLL, { kind: 'fly', rocket }],
  mostMoves: 2,
  handBack: learnerAgain,
  goal: ({ feed }) => feed.some((event) => event.kind === 'fly' && event.rocket === rocket),
});

const LESSONS: readonly MoonRaceLesson[] = [
  { ...oneTurn('roll', OPENING.rockets, 4, 0), guided: true },
  {
    ...oneTurn(
      'launch',
      [
        [5, HANGAR],
        [PAD, HANGAR],
      ],
      SIX,
      1,
    ),
    stars: [rocketId(1)],
  },
  oneTurn(
    'bump',
    [
      [4, 23],
      [6, HANGAR],
    ],
    3,
    1,
  ),
  {
    ...oneTurn(
      'get-away',
      [
        [3, 27],
        [4, HANGAR],
      ],
      5,
      1,
    ),
    goal: ({ state, moves }) => moves.length === 2 && dangers.threatsIn(state).length === 0,
  },
  oneTurn(
    'land',
    [
      [41, 38],
      [12, 30],
    ],
    2,
    1,
  ),
];

export const course: Course<MoonRaceOptions, MoonRaceState, MoonRaceMove, MoonRaceEvent> = {
  lessonsFor: () => LESSONS,
  reached: (move) => (move.kind === 'fly' ? [rocketId(move.rocket)] : []),
};
