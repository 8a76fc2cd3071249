import { range } from '../../core/lists.js';
import { malformed } from '../../core/parse.js';
import { SIDES } from '../two-seats.js';
import { DARK_SQUARES, MEN_PER_SIDE, squareNamed } from './squares.js';
import type { Checker, Setup } from './types.js';

/** Reads a PDN FEN with algebraic squares, such as `W:WKa1,c3:Bf6,Kh8`. */
export function parseFen(fen: string): Setup {
  const parts = /^([WB]):W([^:]*):B([^:]*)$/.exec(fen);
  if (!parts) throw malformed('A position must look like W:WKa1,c3:Bf6,Kh8.');
  const board = range(64).map((): Checker | null => null);
  for (const player of SIDES) {
    const army = parts[player + 2]?.split(',').filter(Boolean) ?? [];
    if (army.length > MEN_PER_SIDE) throw malformed(`A side has at most ${MEN_PER_SIDE} pieces.`);
    for (const entry of army) {
      const square = /^K?[a-h][1-8]$/.test(entry) ? squareNamed(entry.slice(-2)) : -1;
      if (!DARK_SQUARES.includes(square) || board[square])
        throw malformed(`${entry} is not a free dark square.`);
      board[square] = { player, king: entry.startsWith('K') };
    }
  }
  return { board, toMove: parts[1] === 'W' ? 0 : 1 };
}
