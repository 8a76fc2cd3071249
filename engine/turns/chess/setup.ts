import { malformed } from '../../core/parse.js';
import { SetupError } from '../setup-error.js';
import { otherSide, SIDES } from '../two-seats.js';
import { squareNamed, toOf, EN_PASSANT } from './codes.js';
import { boardOf, readFen, writeFen } from './diagram.js';
import { legalMovesOf } from './generate.js';
import { QUIET_PLY_LIMIT } from './material.js';
import type { Diagram } from './types.js';

const LONGEST_FEN = 120;
const MOST_MOVE_NUMBER = 9999;
/** What a side starts with, besides its king and pawns. */
const OFFICERS = { q: 1, r: 2, b: 2, n: 2 };
/** Where the king and the rook of each castling right stand. */
const HOMES = { K: [4, 7, 'KR'], Q: [4, 0, 'KR'], k: [60, 63, 'kr'], q: [60, 56, 'kr'] } as const;

function checkArmies({ board }: Diagram): void {
  for (const side of SIDES) {
    const count = (letter: string) => board.split(side === 0 ? letter.toUpperCase() : letter).length - 1;
    if (count('k') !== 1) throw new SetupError('kings', 'Each side must have one king.', { seat: side });
    const promoted = Object.entries(OFFICERS).map(([letter, usual]) => Math.max(0, count(letter) - usual));
    if (promoted.reduce((sum, more) => sum + more, count('p')) > 8)
      throw new SetupError('army', 'A side has more pieces than its pawns could have become.', {
        seat: side,
      });
  }
  if (/p/i.test(board.slice(0, 8) + board.slice(56)))
    throw new SetupError('pawns', 'A pawn cannot stand on the first or the last rank.');
}

/** The rights whose king and rook stand at home. */
export const castlingsIn = ({ board }: Diagram): string[] =>
  Object.entries(HOMES)
    .filter(([, [king, rook, pair]]) => board.charAt(king) + board.charAt(rook) === pair)
    .map(([right]) => right);

function canBeTakenEnPassant(diagram: Diagram): boolean {
  const { board, enPassant, toMove } = diagram;
  if (enPassant === null || enPassant.endsWith(toMove === 0 ? '3' : '6')) return false;
  const file = enPassant.charCodeAt(0) - 97;
  const column = (toMove === 0 ? [4, 5, 6] : [3, 2, 1]).map((rank) => board.charAt(8 * rank + file));
  return (
    column.join('') === (toMove === 0 ? 'p..' : 'P..') &&
    legalMovesOf(boardOf(diagram)).some((move) => move & EN_PASSANT && toOf(move) === squareNamed(enPassant))
  );
}

/** A FEN from outside, checked and in full. The last fields may be missing, and rights that cannot hold are dropped. */
export function parseSetup(raw: unknown): string {
  if (typeof raw !== 'string' || raw.length > LONGEST_FEN)
    throw malformed(`A position must be a FEN record of at most ${LONGEST_FEN} characters.`);
  const [placement, side = 'w', rights = '-', passed = '-', quiet = '0', number = '1'] = raw
    .trim()
    .split(/\s+/);
  const given = readFen([placement, side.toLowerCase(), rights, passed, quiet, number].join(' '));
  checkArmies(given);
  const castling = castlingsIn(given)
    .filter((right) => rights.includes(right))
    .join('');
  const diagram = { ...given, castling };
  if (boardOf({ ...diagram, toMove: otherSide(diagram.toMove), enPassant: null }).inCheck())
    throw new SetupError('check', 'The side that has just moved cannot be in check.');
  return writeFen({
    ...diagram,
    enPassant: canBeTakenEnPassant(diagram) ? diagram.enPassant : null,
    quietPlies: Math.min(diagram.quietPlies, QUIET_PLY_LIMIT - 1),
    moveNumber: Math.min(Math.max(diagram.moveNumber, 1), MOST_MOVE_NUMBER),
  });
}
