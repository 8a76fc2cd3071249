import { at, range } from '../../engine/core/lists.js';
import { worthOf } from '../../engine/turns/chess/evaluate.js';
import { GROUPS, type Weights } from '../../engine/turns/chess/master/terms.js';

// Where tuning starts: the rules of thumb that any chess primer teaches, as formulas.

type Formula = (index: number) => readonly [early: number, late: number];

const listed =
  (...pairs: [number, number][]): Formula =>
  (index) =>
    at(pairs, index);

/** The first squares matter most. */
const reach =
  (usual: number, early: number, late: number): Formula =>
  (squares) => {
    const gain = Math.sqrt(squares + 1) - Math.sqrt(usual + 1);
    return [early * gain, late * gain];
  };

/** Grows ever faster, up to these on the seventh rank. */
const advancing =
  (early: number, late: number, base = 0): Formula =>
  (rank) => {
    const share = rank === 0 ? 0 : ((rank - 1) / 5) ** 2;
    return [base + early * share, base + late * share];
  };

const place: Formula = (index) => {
  const [rank, inward] = [(index >> 2) & 7, index & 3];
  const central = inward + Math.min(rank, 7 - rank) - 3;
  const atHome = rank === 0 ? 1 : 0;
  const seventh = rank === 6 ? 15 : 0;
  return listed(
    [3 * inward * Math.min(rank - 1, 3) - 8, 2 * rank],
    [7 * central + 3 * Math.min(rank, 5) - 8, 7 * central],
    [3 * central - 10 * atHome, 3 * central],
    [4 * inward - 6 + seventh, seventh],
    [central - (rank > 2 ? 5 : 0), 6 * central],
    [at([25, 35, 0, -10], inward) - 18 * Math.min(rank, 4), 10 * central + 3 * Math.min(rank, 5)],
  )(index >> 5);
};

const FORMULAS: Readonly<Record<string, Formula>> = {
  tempo: listed([15, 10]),
  material: (index) => [worthOf(index + 1) - (index === 0 ? 20 : 0), worthOf(index + 1) * 1.08],
  place,
  doubled: listed([-10, -20]),
  isolated: listed([-15, -14], [-6, -10]),
  backward: listed([-14, -12], [-5, -6]),
  supported: advancing(30, 35, 7),
  abreast: advancing(45, 60, 4),
  passed: advancing(80, 110, 3),
  passedBlocked: advancing(-15, -35),
  passedFree: advancing(15, 60),
  passedOwnKingSteps: advancing(0, -18),
  passedEnemyKingSteps: advancing(0, 32),
  unstoppable: listed([0, 250]),
  knightReach: reach(4, 24, 26),
  bishopReach: reach(6, 24, 28),
  rookReach: reach(6, 14, 28),
  queenReach: reach(12, 10, 24),
  outpost: listed([25, 15], [15, 6]),
  behindPawn: listed([6, 3], [6, 3]),
  stepsFromKing: listed([-3, -2], [-2, -1]),
  territory: listed([2, 0]),
  mayCastle: listed([20, 0]),
  bishopPair: listed([25, 50]),
  pawnOnBishopsShade: listed([-3, -5]),
  rookFile: listed([28, 8], [12, 8]),
  attackedByLesser: listed([-40, -30], [-40, -30], [-42, -25], [-40, -25]),
  hanging: listed([-5, -15], [-20, -15]),
  harassed: () => [0, 0],
  kickable: listed([0, 0]),
  besiegers: () => [0, 0],
  wing: () => [0, 0],
  exposure: () => [0, 0],
  shelter: (index) => [at([4, 10, 2, -8, -18], index % 5) * (index < 5 ? 1.3 : 1), 0],
  storm: (gap) => [at([0, 0, -18, -8, -3, 0], gap), 0],
  kingPressure: listed([-4, 0], [-3, 0], [-3, 0], [-3, -1]),
  queenlessPressure: listed([-2, 0]),
  weakBesideKing: listed([-6, 0]),
  safeCheck: listed([-45, -5], [-20, -10], [-50, -5], [-25, -12]),
};

export const START: Weights = Object.fromEntries(
  GROUPS.map(({ name, size }) => {
    const formula = FORMULAS[name];
    if (!formula) throw new Error(`There is no starting formula for ${name}.`);
    const phase = (which: 0 | 1) => range(size).map((index) => Math.round(formula(index)[which]));
    return [name, { early: phase(0), late: phase(1) }];
  }),
);
