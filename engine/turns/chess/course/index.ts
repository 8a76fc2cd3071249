import { allStars, MOST_STARS, type Course } from '../../lessons/lesson.js';
import type { ChessEvent, ChessMove, ChessOptions, ChessState } from '../types.js';
import { kingless } from './kingless.js';
import { CHECKS, givesMate, made, MATES, task } from './kings.js';
import { gentleMove } from './opponents.js';
import { MOVING, TAKING } from './pieces.js';
import { movesOf, withKings, withoutKings, type ChessLesson } from './positions.js';

const promotes = made(({ promotion }) => promotion);

const castling = (id: string, pieces: string, right: string, to: string): ChessLesson => ({
  id,
  start: withKings(pieces, right),
  demonstration: [{ from: 'e1', to }],
  mostMoves: 1,
  rings: ['e1', to],
  goal: made(({ castle }) => castle),
});

const SPECIAL_MOVES: readonly ChessLesson[] = [
  { ...task('promotion', 'Kg1 Pd7 kb3', 'd7d8q', allStars), stars: ['d8'] },
  { ...task('promotion-mate', 'Kg1 Pc7 kg8 pf7 pg7 ph7', 'c7c8q', givesMate), rings: ['g8'], shown: 0 },
  {
    id: 'en-passant',
    rules: kingless,
    start: withoutKings('Pe5 pd7 ph7', 1),
    replies: movesOf('d7d5'),
    demonstration: movesOf('e5d6'),
    mostMoves: 1,
    stars: ['d6'],
    goal: allStars,
  },
  castling('castle', 'Ke1 Rh1 Pf2 Pg2 Ph2 ke8', 'K', 'g1'),
  castling('castle-long', 'Ke1 Ra1 Pa2 Pb2 Pc2 ke8', 'Q', 'c1'),
];

const PAWNS = [...'abcdefgh'].map((file) => `P${file}2 p${file}7`).join(' ');

/** Whoever first reaches the far rank wins, or whoever leaves the other with no move. */
const PAWN_GAME: ChessLesson = {
  id: 'pawn-game',
  rules: kingless,
  start: withoutKings(PAWNS),
  replies: gentleMove,
  demonstration: movesOf('e2e4 d2d4 d4e5 e5d6 e4e5 e5e6 e6f7 f7f8q'),
  shown: 2,
  // More than eight pawns have steps.
  mostMoves: 50,
  rings: [...'abcdefgh'].map((file) => `${file}8`),
  goal: (attempt) =>
    promotes(attempt) || (attempt.state.status.kind === 'finished' && attempt.state.toMove === 1),
  missed: ({ feed }) => feed.some(({ promotion }) => promotion),
  rate: () => MOST_STARS,
};

const LESSONS = [...MOVING, ...TAKING, ...CHECKS, ...MATES, ...SPECIAL_MOVES, PAWN_GAME];

export const course: Course<ChessOptions, ChessState, ChessMove, ChessEvent> = {
  lessonsFor: () => LESSONS,
  reached: ({ to }) => [to],
};
