import { seededRandom } from '../../core/random.js';
import { crossingId } from '../crossings.js';
import { allStars, MOST_STARS, type Course, type Lesson } from '../lessons/lesson.js';
import { covers, randomFleet, SQUARES, squaresOf } from './fleet.js';
import { starbattle } from './index.js';
import { afterShot, deployed, markAt, MARKS } from './sector.js';
import type { Sector, Square, Vessel } from './types.js';
import type { StarBattleEvent, StarBattleMove, StarBattleOptions, StarBattleState } from './types.js';

type StarBattleLesson = Lesson<StarBattleState, StarBattleMove, StarBattleEvent>;

const options = { fleet: 'small' } as const;
const LEARNERS_TURN = { kind: 'playing', turn: 0 } as const;
const OWN_FLEET = randomFleet(options.fleet, seededRandom(1));

const across = (x: number, y: number, length: number): Vessel => ({ x, y, length, horizontal: true });
const down = (x: number, y: number, length: number): Vessel => ({ x, y, length, horizontal: false });

const LONGEST = across(3, 4, 3);
const SMALLER = [down(7, 5, 2), across(1, 1, 2), across(8, 1, 1), across(1, 7, 1), across(4, 8, 1)];

/** From `3,4 4,4`. */
const squares = (ids: string): Square[] =>
  ids.split(' ').flatMap((id) => SQUARES.filter((square) => crossingId(square) === id));

const shootOnce = (sector: Sector, square: Square): Sector =>
  markAt(sector, square) === MARKS.unknown ? afterShot(sector, square) : sector;

/** A craft is to be destroyed, after some shots `fired` already. A miss does not end the turn here. */
const destroying = (
  id: string,
  fired: readonly Square[],
  shots: string,
  spare: number,
): StarBattleLesson => ({
  id,
  options,
  start: {
    ...options,
    sectors: [deployed(OWN_FLEET), fired.reduce(shootOnce, deployed([LONGEST, ...SMALLER]))],
    status: LEARNERS_TURN,
  },
  demonstration: squares(shots).map((square) => ({ kind: 'shoot', ...square })),
  mostMoves: squares(shots).length + spare,
  handBack: (state) => (state.status.kind === 'playing' ? { ...state, status: LEARNERS_TURN } : state),
  goal: ({ feed }) => feed.some((event) => event.kind === 'fire' && event.result === 'destroyed'),
});

/** Gaps in the last lesson's sector that are too short for the craft that is left. */
const GAPS = [...squaresOf(across(4, 1, 2)), ...squaresOf(down(0, 4, 2)), ...squares('9,8 7,9')];
const ALL_BUT_GAPS = SQUARES.filter(
  (square) => !covers(LONGEST, square) && !GAPS.some((gap) => crossingId(gap) === crossingId(square)),
);

const LESSONS: readonly StarBattleLesson[] = [
  { ...destroying('fire', [], '3,4 4,4 5,4', 3), stars: squaresOf(LONGEST).map(crossingId), goal: allStars },
  { ...destroying('follow-line', squares('2,4 3,4 4,4'), '5,4', 1), rings: ['3,4', '4,4'], shown: 0 },
  {
    ...destroying('search-around', squares('7,5'), '7,4 8,5 7,6', 1),
    rings: ['7,4', '8,5', '7,6', '6,5'],
    // Which neighbour is tried first is luck.
    rate: () => MOST_STARS,
  },
  {
    ...destroying('last-craft', [...SMALLER.flatMap(squaresOf), ...ALL_BUT_GAPS], '3,4 4,4 5,4', 2),
    shown: 0,
  },
  {
    id: 'deploy',
    options,
    guided: true,
    start: starbattle.createGame(options, 0),
    demonstration: [{ kind: 'place', vessels: OWN_FLEET }],
    mostMoves: 1,
    rings: ['random', 'ready'],
    goal: ({ moves }) => moves.length > 0,
  },
];

export const course: Course<StarBattleOptions, StarBattleState, StarBattleMove, StarBattleEvent> = {
  lessonsFor: () => LESSONS,
  reached: (move) => (move.kind === 'shoot' ? [crossingId(move)] : []),
};
