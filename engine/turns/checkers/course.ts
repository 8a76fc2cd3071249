import { allStars, type Attempt, type Course, type Lesson } from '../lessons/lesson.js';
import { parseFen } from './fen.js';
import { startFrom } from './index.js';
import { RULE_SETS, type RuleSetId } from './rule-sets.js';
import { forcesOf, squareName, squareNamed } from './squares.js';
import type { CheckersEvent, CheckersMove, CheckersOptions, CheckersState } from './types.js';

type CheckersLesson = Lesson<CheckersState, CheckersMove, CheckersEvent>;

/** A king may wander, and is given this many moves to spare. */
const KINGS_SPARE_MOVES = 5;

/** From `e3-d4 f2-d4-f6`. */
const movesOf = (text: string): CheckersMove[] =>
  text.split(' ').map((move) => ({ path: move.split('-').map(squareNamed) }));

const reached = ({ path }: CheckersMove): string[] => path.slice(1).map(squareName);

const takesAll = ({ state }: Attempt<CheckersState>): boolean => forcesOf(state.board, 1).pieces === 0;

const hasKing = ({ state }: Attempt<CheckersState>): boolean => state.board.some((piece) => piece?.king);

/** The learner is White under every rule set, so that the men always go up the screen. */
function lessonsUnder(rules: RuleSetId): CheckersLesson[] {
  const { menJumpBackwards, kingsFly, majority, crownsInPassing } = RULE_SETS[rules];

  const posed = (id: string, white: string, black: string, moves: string) => ({
    id,
    start: startFrom(rules, parseFen(`W:W${white}:B${black}`)),
    demonstration: movesOf(moves),
    mostMoves: movesOf(moves).length,
  });

  /** Black stands still, and there is a star wherever the demonstration lands. */
  const forStars = (id: string, white: string, black: string, moves: string): CheckersLesson => ({
    ...posed(id, white, black, moves),
    stars: movesOf(moves).flatMap(reached),
    goal: allStars,
    handBack: (state) => ({ ...startFrom(rules, { board: state.board, toMove: 0 }), moves: state.moves }),
  });

  const kingsTour = (id: string, king: string, moves: string): CheckersLesson => ({
    ...forStars(id, king, '', moves),
    mostMoves: movesOf(moves).length + KINGS_SPARE_MOVES,
  });

  const choosing = (): CheckersLesson => {
    if (crownsInPassing)
      return { ...forStars('crown-in-passing', 'b6', 'c7,f6', 'b6-d8-h4'), goal: takesAll, guided: true };
    const twoOrOne = (id: string) => forStars(id, 'b2,g3', 'c3,f4,f6', 'g3-e5-g7');
    return majority ? { ...twoOrOne('take-most'), guided: true } : twoOrOne('choose-jump');
  };

  return [
    forStars('step', 'c3', '', 'c3-d4 d4-c5 c5-d6'),
    { ...forStars('jump', 'c3', 'd4', 'c3-e5'), guided: true },
    forStars('must-jump', 'a1,c1,b2,e3,g3', 'f4,b8,h8', 'g3-e5'),
    { ...forStars('double-jump', 'c3', 'd4,f6', 'c3-e5-g7'), guided: true },
    forStars('zigzag', 'g1', 'f2,d4,f4,d6,b6', 'g1-e3-c5-e7'),
    menJumpBackwards
      ? forStars('jump-back', 'e5', 'd4,f6', 'e5-c3')
      : forStars('forward-only', 'd4', 'c3,e3', 'd4-e5'),
    { ...forStars('crown', 'd6', '', 'd6-e7 e7-d8'), goal: hasKing, guided: true },
    kingsFly
      ? kingsTour('flying-king', 'Kc1', 'c1-h6 h6-f8 f8-a3')
      : kingsTour('king', 'Kd4', 'd4-e5 e5-f4 f4-e3'),
    kingsFly
      ? forStars('flying-jump', 'Ka1', 'c3,f4', 'a1-e5-h2')
      : forStars('king-jump', 'Kc3', 'd4,f4,f6', 'c3-e5-g3'),
    choosing(),
    {
      ...posed('stay-safe', 'e3', 'c5,b6', 'e3-f4'),
      rings: ['c5'],
      shown: 0,
      goal: ({ feed }) => feed[1]?.captured === 0,
    },
    {
      ...posed('give-and-take', 'c3,e3,f2,g1', 'c5,e5', 'e3-d4 f2-d4-f6'),
      rings: ['e3', 'd4'],
      goal: takesAll,
    },
  ];
}

export const course: Course<CheckersOptions, CheckersState, CheckersMove, CheckersEvent> = {
  follows: ['rules'],
  lessonsFor: ({ rules }) => lessonsUnder(rules),
  reached,
};
