import { at, range } from '../../core/lists.js';
import { berthsFor, FLEETS, indexOf, inSector, SQUARES, squaresOf } from './fleet.js';
import { MARKS } from './sector.js';
import type { Sector, Square, Vessel } from './types.js';

/** One place where a craft could lie. */
export interface Berth {
  readonly id: number;
  readonly vessel: Vessel;
  readonly squares: readonly number[];
  /** The squares that touch it. */
  readonly surround: readonly number[];
}

export const LONGEST = Math.max(...FLEETS.classic);
/** Whole 32-bit words, and enough of them for the 180 berths of a rocket. */
export const IDS_A_LENGTH = 192;

const blockAround = ({ x, y }: Square): number[] =>
  range(9)
    .map((step) => ({ x: x - 1 + (step % 3), y: y - 1 + Math.floor(step / 3) }))
    .filter(inSector)
    .map(indexOf);
const BLOCKS = SQUARES.map(blockAround);

export const BERTHS: readonly Berth[] = range(LONGEST).flatMap((shorter) =>
  berthsFor(shorter + 1, []).map((vessel, index) => {
    const squares = squaresOf(vessel).map(indexOf);
    const near = new Set(squares.flatMap((square) => at(BLOCKS, square)));
    const surround = [...near].filter((square) => !squares.includes(square));
    return { id: shorter * IDS_A_LENGTH + index, vessel, squares, surround };
  }),
);

/** Where a craft still afloat could lie: on no miss or wreck, touching no hit that it does not cover, and not yet all hit. */
export const berthsLeft = ({ marks }: Sector, afloat: readonly number[]): Berth[] =>
  BERTHS.filter(
    ({ vessel, squares, surround }) =>
      afloat.includes(vessel.length) &&
      squares.every((square) => marks[square] === MARKS.unknown || marks[square] === MARKS.hit) &&
      squares.some((square) => marks[square] === MARKS.unknown) &&
      surround.every((square) => marks[square] !== MARKS.hit),
  );
