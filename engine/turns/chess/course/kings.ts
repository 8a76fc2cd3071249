import { allStars } from '../../lessons/lesson.js';
import type { ChessEvent } from '../types.js';
import { movesOf, withKings, type ChessAttempt, type ChessLesson } from './positions.js';

type Goal = ChessLesson['goal'];

/** The learner's last move was of this kind. */
export const made =
  (isWanted: (event: ChessEvent) => boolean): Goal =>
  ({ feed }) =>
    feed.slice(-1).some((event) => event.by === 0 && isWanted(event));

export const givesMate = made(({ mate }) => mate);
const givesCheck = made(({ check }) => check);

const isStalemate = ({ state: { status } }: ChessAttempt): boolean =>
  status.kind === 'finished' && status.reason === 'stalemate';

/** A lesson under the full rules, to be done in as many moves as `line` has. */
export const task = (id: string, pieces: string, line: string, goal: Goal): ChessLesson => ({
  id,
  start: withKings(pieces),
  demonstration: movesOf(line),
  mostMoves: movesOf(line).length,
  goal,
});

export const CHECKS: readonly ChessLesson[] = [
  { ...task('check', 'Kg1 Rb3 ke7', 'b3e3', givesCheck), rings: ['e7'] },
  { ...task('check-knight', 'Kg1 Ne4 Pa2 ke8 pa7', 'e4f6', givesCheck), rings: ['e8'], shown: 0 },
  { ...task('flee', 'Ke1 re8 kg8', 'e1d2', allStars), stars: ['d2'] },
  {
    ...task('block', 'Ke1 Bc4 re8 kh8', 'c4e2', ({ moves }) => moves.some(({ from }) => from === 'c4')),
    rings: ['e2'],
  },
  {
    ...task('take-attacker', 'Ke1 Bb5 Pa2 re8 kh8', 'b5e8', ({ state }) => state.taken === 'r'),
    rings: ['e8'],
  },
  {
    ...task('fork', 'Kg1 Nd5 Pg2 ke8 ra8', 'd5c7 c7a8', ({ state }) => state.taken.includes('r')),
    rings: ['e8', 'a8'],
    missed: ({ feed }) => feed.length === 2 && !feed.some(({ san }) => san === 'Nc7+'),
  },
];

export const MATES: readonly ChessLesson[] = [
  { ...task('mate', 'Kg1 Rd1 kg8 pf7 pg7 ph7', 'd1d8', givesMate), rings: ['g8'] },
  { ...task('mate-queen', 'Ke6 Qh7 ke8', 'h7e7', givesMate), rings: ['e8'] },
  { ...task('mate-rooks', 'Kg1 Ra7 Rb2 ke8', 'b2b8', givesMate), rings: ['e8'], shown: 0 },
  { ...task('mate-knight', 'Kg1 Ng5 kh8 rg8 pg7 ph7', 'g5f7', givesMate), rings: ['h8'], shown: 0 },
  {
    ...task('mate-team', 'Ke1 Qf3 Bc4 Pe4 ke8 qd8 bf8 pd7 pe5 pf7 pg7', 'f3f7', givesMate),
    rings: ['e8'],
    shown: 0,
  },
  { ...task('mate-ladder', 'Kg1 Ra6 Rb2 kf7', 'b2b7 a6a8', givesMate), rings: ['f7'], mostMoves: 5 },
  { ...task('stalemate', 'Kc2 Qg3 kh8', 'g3g6', isStalemate), stars: ['g6'] },
  { ...task('no-stalemate', 'Kf7 Qg3 kh8', 'g3g7', givesMate), rings: ['h8'], shown: 0 },
];
