import { term } from '../tapered.js';

// What the evaluation counts. Each name is the first index of a group of weights.

export interface Group {
  readonly name: string;
  readonly first: number;
  readonly size: number;
}

/** By group: each weight with all the pieces on the board, and with none. */
export type TermWeights = Readonly<
  Record<string, { readonly early: readonly number[]; readonly late: readonly number[] }>
>;

const groups: Group[] = [];
let claimed = 0;

function group(name: string, size = 1): number {
  groups.push({ name, first: claimed, size });
  claimed += size;
  return claimed - size;
}

export const TEMPO = group('tempo');
/** Counted once for each side, which gives the network's units their thresholds. */
export const ALWAYS = group('always');
/** From the pawn to the queen. */
export const MATERIAL = group('material', 5);
/** From the pawn to the king: eight ranks of four files each, counted from the nearer edge. */
export const PLACE = group('place', 6 * 32);

export const DOUBLED = group('doubled');
/** This and the next: on a file with no enemy pawn ahead, then with one. */
export const ISOLATED = group('isolated', 2);
export const BACKWARD = group('backward', 2);
/** Face to face with an enemy pawn: on the four outer files, then the inner ones. */
export const RAMMED = group('rammed', 2);
/** From the king to the nearest pawn that no pawn defends: its own, then the enemy's. */
export const STEPS_TO_LOOSE_PAWN = group('stepsToLoosePawn', 2);
/** By rank: on an open road, with as many neighbours as there are pawns to stop it. */
export const CANDIDATE = group('candidate', 7);
/** This and the next seven: by rank. */
export const SUPPORTED = group('supported', 7);
export const ABREAST = group('abreast', 7);
export const PASSED = group('passed', 7);
export const PASSED_WITH_NEIGHBOUR = group('passedWithNeighbour', 7);
export const PASSED_BLOCKED = group('passedBlocked', 7);
export const PASSED_FREE = group('passedFree', 7);
export const PASSED_OWN_KING_STEPS = group('passedOwnKingSteps', 7);
export const PASSED_ENEMY_KING_STEPS = group('passedEnemyKingSteps', 7);
export const UNSTOPPABLE = group('unstoppable');
/** Of a passed pawn, times its rank: a rook of its own behind it, an enemy's, and its next square defended. */
export const PASSED_BACKING = group('passedBacking', 3);

/** This and the next three: by the squares within reach that no enemy pawn guards. */
export const KNIGHT_REACH = group('knightReach', 9);
export const BISHOP_REACH = group('bishopReach', 14);
export const ROOK_REACH = group('rookReach', 15);
export const QUEEN_REACH = group('queenReach', 28);
/** This and the next two: for a knight, then a bishop. */
export const OUTPOST = group('outpost', 2);
export const BEHIND_PAWN = group('behindPawn', 2);
export const STEPS_FROM_KING = group('stepsFromKing', 2);
export const BISHOP_PAIR = group('bishopPair');
export const PAWN_ON_BISHOPS_SHADE = group('pawnOnBishopsShade');
export const ENEMY_PAWN_ON_BISHOPS_SHADE = group('enemyPawnOnBishopsShade');
/** Open, then half open. */
export const ROOK_FILE = group('rookFile', 2);
/** Squares in the enemy's half that a side attacks more often than the enemy does. */
export const TERRITORY = group('territory');
/** From the knight to the queen: squares in the enemy's half that it could go to unharmed. */
export const INROADS = group('inroads', 4);

/** By the kind attacked, from the knight to the queen. */
export const ATTACKED_BY_LESSER = group('attackedByLesser', 4);
/** A pawn, then a piece. */
export const HANGING = group('hanging', 2);
/** Attacked by a piece, and with no pawn to defend it: a pawn, a knight or bishop, then a rook or queen. */
export const HARASSED = group('harassed', 3);
/** Attacked twice and defended less: a pawn, then a piece. */
export const OUTNUMBERED = group('outnumbered', 2);
/** A piece that an enemy pawn can attack with one safe step. */
export const KICKABLE = group('kickable');
/** Pieces with no defender. */
export const LOOSE = group('loose');
/** This and the next: see `weighScreen`. */
export const AIMED_AT_KING = group('aimedAtKing', 4);
export const AIMED_AT_QUEEN = group('aimedAtQueen', 4);

/** By the ranks from the king to its nearest pawn, 0 to 3 or none: on its own file, then on one beside. */
export const SHELTER = group('shelter', 10);
/** By the ranks from the king to the nearest enemy pawn, 0 to 4 or none. */
export const STORM = group('storm', 6);
/** From the knight to the queen: seven less the steps to the enemy king. */
export const CLOSING_IN = group('closingIn', 4);
/** By the squares that the king could step to, from none to three or more. */
export const KING_ROOM = group('kingRoom', 4);
/** From the knight to the queen: squares attacked around the king, times the pieces that take part. */
export const KING_PRESSURE = group('kingPressure', 4);
export const QUEENLESS_PRESSURE = group('queenlessPressure');
/** This and the next four are only for a king that faces a queen. By the pieces that take part, from none to four. */
export const BESIEGERS = group('besiegers', 5);
/** Squares of the king's wing, in its own half: attacked, attacked twice, then defended twice. */
export const WING = group('wing', 3);
/** Squares in the king's sight along diagonals, then along its rank and file. */
export const EXPOSURE = group('exposure', 2);
export const WEAK_BESIDE_KING = group('weakBesideKing');
/** From the knight to the queen. */
export const SAFE_CHECK = group('safeCheck', 4);
export const MAY_CASTLE = group('mayCastle');
export const OPPOSITE_WINGS = group('oppositeWings');

export const GROUPS: readonly Group[] = groups;
export const TERM_COUNT = claimed;

export function packed(weights: TermWeights): Int32Array {
  const terms = new Int32Array(TERM_COUNT);
  for (const { name, first, size } of GROUPS) {
    const { early = [], late = [] } = weights[name] ?? {};
    if (early.length !== size || late.length !== size) throw new Error(`${name} needs ${size} weights.`);
    early.forEach((weight, index) => (terms[first + index] = term(weight, late[index] ?? 0)));
  }
  return terms;
}
