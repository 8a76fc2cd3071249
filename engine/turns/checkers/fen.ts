import { range } from '../../core/lists.js';
import { SetupError } from '../setup-error.js';
import { SIDES, type Side } from '../two-seats.js';
import type { RuleSetId } from './rule-sets.js';
import { squareWritten } from './spellings.js';
import { DARK_SQUARES, MEN_PER_SIDE, rowOf, squareName } from './squares.js';
import type { Checker, Setup } from './types.js';

const LONGEST_FEN = 200;
const EXAMPLE = 'W:WKa1,c3:Bf6,Kh8';
const letterOf = (seat: Side) => (seat === 0 ? 'W' : 'B');

/** `21-24` is four squares. */
function squaresIn(entry: string): string[] {
  const [, first, last] = /^(\d\d?)-(\d\d?)$/.exec(entry)?.map(Number) ?? [];
  return first && last && last > first
    ? range(last - first + 1).map((step) => String(first + step))
    : [entry];
}

/** Reads a PDN FEN, such as `W:WKa1,c3:Bf6,Kh8` or `B:W21-32:B1-12`. `rules` says how its squares are numbered. */
export function parseFen(fen: unknown, rules: RuleSetId = 'russian'): Setup {
  const isText = typeof fen === 'string' && fen.length <= LONGEST_FEN;
  const [side, ...fields] = isText ? fen.replace(/\s|\.\s*$/g, '').split(':') : [];
  const board = range(64).map((): Checker | null => null);
  for (const player of SIDES) {
    const army = fields.find((field) => field.startsWith(letterOf(player)))?.slice(1);
    if (army === undefined || (side !== 'W' && side !== 'B'))
      throw new SetupError('form', `A position must look like ${EXAMPLE}.`, { example: EXAMPLE });
    for (const entry of army.split(',').filter(Boolean)) {
      const king = entry.startsWith('K');
      for (const name of squaresIn(entry.slice(Number(king)).toLowerCase())) {
        const square = squareWritten(name, rules);
        if (square === undefined || board[square])
          throw new SetupError(
            square === undefined ? 'square' : 'twice',
            `${entry} is not a free dark square.`,
            { square: name.slice(0, 12) },
          );
        // On the far rank only a king can stand, with its mark or without.
        board[square] = { player, king: king || rowOf(square) === 7 * player };
      }
    }
    if (board.filter((checker) => checker?.player === player).length > MEN_PER_SIDE)
      throw new SetupError('men', `A side has at most ${MEN_PER_SIDE} pieces.`, { most: MEN_PER_SIDE });
  }
  return { board, toMove: side === 'W' ? 0 : 1 };
}

export function writeFen({ board, toMove }: Setup, name = squareName): string {
  const armyOf = (seat: Side) =>
    DARK_SQUARES.filter((square) => board[square]?.player === seat).map(
      (square) => (board[square]?.king ? 'K' : '') + name(square),
    );
  return [letterOf(toMove), ...SIDES.map((seat) => letterOf(seat) + armyOf(seat).join())].join(':');
}
