import { allStars } from '../../lessons/lesson.js';
import { kingless, kinglessState } from './kingless.js';
import { capturesIn, greedyMove } from './opponents.js';
import { movesOf, withoutKings, type ChessAttempt, type ChessLesson } from './positions.js';

/** A child may wander this far from the shortest way before the board is set up again. */
const WANDERING = 8;

function alone(id: string, pieces: string, line: string): Omit<ChessLesson, 'goal'> {
  const demonstration = movesOf(line);
  return {
    id,
    rules: kingless,
    start: withoutKings(pieces),
    demonstration,
    mostMoves: demonstration.length + WANDERING,
    handBack: (state) => kinglessState({ ...state, toMove: 0, enPassant: null }, state),
  };
}

/** A star lies on each square that the demonstration lands on. */
const collect = (id: string, pieces: string, line: string): ChessLesson => ({
  ...alone(id, pieces, line),
  stars: movesOf(line).map(({ to }) => to),
  goal: allStars,
});

const takeAll = (id: string, pieces: string, line: string): ChessLesson => ({
  ...alone(id, pieces, line),
  rings: movesOf(line).map(({ to }) => to),
  goal: ({ state }) => state.board === state.board.toUpperCase(),
});

const against = (id: string, pieces: string, line: string): Omit<ChessLesson, 'goal'> => ({
  id,
  rules: kingless,
  start: withoutKings(pieces),
  demonstration: movesOf(line),
  mostMoves: movesOf(line).length,
  replies: greedyMove,
});

const isOutOfReach = ({ state }: ChessAttempt): boolean =>
  state.toMove === 1 && capturesIn(state).length === 0;

/** How each piece moves. A longer tour shows only its start, and leaves the rest to be found. */
export const MOVING: readonly ChessLesson[] = [
  collect('rook', 'Rc2', 'c2c6 c6g6'),
  { ...collect('rook-tour', 'Ra1', 'a1e1 e1e5 e5b5 b5b8 b8h8'), shown: 2 },
  collect('bishop', 'Bc1', 'c1f4 f4c7'),
  { ...collect('bishops', 'Bc1 Bf1', 'c1e3 f1c4 e3b6 c4g8'), shown: 2 },
  collect('queen', 'Qd1', 'd1d4 d4g7 g7b7'),
  { ...collect('queen-tour', 'Qa1', 'a1d4 d4d7 d7g4 g4g1 g1b6'), shown: 2 },
  collect('king', 'Ke2', 'e2e3 e3d4 d4c4'),
  collect('knight', 'Nd2', 'd2e4 e4d6'),
  collect('knight-jump', 'Nb1 Pa2 Pb2 Pc2 Pd2', 'b1c3 c3e4 e4f6'),
  { ...collect('knight-tour', 'Ng1', 'g1f3 f3e5 e5c4 c4d6 d6f7'), shown: 2 },
  { ...collect('pawn', 'Pe3 Pb3', 'e3e4 e4e5 b3b4'), mostMoves: 6 },
  { ...collect('pawn-leap', 'Pc2 Pf2', 'c2c4 f2f4'), mostMoves: 5 },
];

export const TAKING: readonly ChessLesson[] = [
  takeAll('capture', 'Rd2 pd6 pg6', 'd2d6 d6g6'),
  { ...takeAll('capture-bishop', 'Bb2 pe5 nc7 ra5', 'b2e5 e5c7 c7a5'), shown: 1 },
  { ...takeAll('capture-knight', 'Nd2 pe4 bf6 rd7', 'd2e4 e4f6 f6d7'), shown: 1 },
  takeAll('capture-pawn', 'Pd3 pe4 nd5 bc6', 'd3e4 e4d5 d5c6'),
  { ...takeAll('capture-queen', 'Qd1 pg4 ng7 bc7 ra5 pd2', 'd1g4 g4g7 g7c7 c7a5 a5d2'), shown: 1 },
  {
    ...against('biggest', 'Nd4 pb5 qf5 bc6', 'd4f5'),
    goal: ({ state }) => state.taken.includes('q'),
  },
  { ...against('escape', 'Rd4 Ph2 bg7 nb6', 'd4d1'), rings: ['d4', 'g7'], goal: isOutOfReach },
  {
    ...against('protect', 'Pe4 Nb1 pe5 nf6', 'b1c3 c3e4'),
    rings: ['e4'],
    goal: ({ state }) => state.taken.includes('n'),
    missed: ({ state, feed }) => feed.length === 2 && capturesIn(state).length === 0,
  },
  {
    ...against('safe-capture', 'Qd1 nd6 pe7 bh5', 'd1h5'),
    rings: ['d6', 'h5'],
    shown: 0,
    goal: (attempt) => attempt.state.taken !== '' && isOutOfReach(attempt),
  },
];
