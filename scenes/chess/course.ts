import { picturesFrom, type CourseLook, type GoalPicture, type Sign } from '../turns/course-look.js';
import { ART } from './art.js';
import type { Chess } from './board.js';

const [white, black] = ART;

const goal = (actor: string, sign: Sign, object?: string): GoalPicture => ({
  actor,
  sign,
  ...(object && { object }),
});

export const courseLook: CourseLook<Chess> = {
  presses: ({ from, to }) => [from, to],
  pictureOf: picturesFrom({
    rook: goal(white.r, 'star'),
    'rook-tour': goal(white.r, 'star'),
    bishop: goal(white.b, 'star'),
    bishops: goal(white.b, 'star'),
    queen: goal(white.q, 'star'),
    'queen-tour': goal(white.q, 'star'),
    king: goal(white.k, 'star'),
    knight: goal(white.n, 'star'),
    'knight-jump': goal(white.n, 'star'),
    'knight-tour': goal(white.n, 'star'),
    pawn: goal(white.p, 'star'),
    'pawn-leap': goal(white.p, 'star'),
    capture: goal(white.r, 'take', black.p),
    'capture-bishop': goal(white.b, 'take', black.n),
    'capture-knight': goal(white.n, 'take', black.b),
    'capture-pawn': goal(white.p, 'take', black.p),
    'capture-queen': goal(white.q, 'take', black.r),
    biggest: goal(white.n, 'take', black.q),
    escape: goal(white.r, 'escape'),
    protect: goal(white.n, 'shield', white.p),
    'safe-capture': goal(white.q, 'take', black.b),
    check: goal(white.r, 'check', black.k),
    'check-knight': goal(white.n, 'check', black.k),
    flee: goal(white.k, 'escape'),
    block: goal(white.b, 'shield', white.k),
    'take-attacker': goal(white.b, 'take', black.r),
    fork: goal(white.n, 'take', black.r),
    mate: goal(white.r, 'win', black.k),
    'mate-queen': goal(white.q, 'win', black.k),
    'mate-rooks': goal(white.r, 'win', black.k),
    'mate-knight': goal(white.n, 'win', black.k),
    'mate-team': goal(white.q, 'win', black.k),
    'mate-ladder': goal(white.r, 'win', black.k),
    stalemate: goal(white.q, 'draw', black.k),
    'no-stalemate': goal(white.q, 'win', black.k),
    promotion: goal(white.p, 'become', white.q),
    'promotion-mate': goal(white.p, 'win', black.k),
    'en-passant': goal(white.p, 'take', black.p),
    castle: goal(white.k, 'swap', white.r),
    'castle-long': goal(white.r, 'swap', white.k),
    'pawn-game': goal(white.p, 'flag'),
  }),
};
