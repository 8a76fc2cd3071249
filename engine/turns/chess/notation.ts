import { RuleError } from '../../core/rule-error.js';
import type { Notation } from '../notation/notation.js';
import { tagOf } from '../notation/sheets.js';
import { parseSetup } from './setup.js';
import { OPENING_FEN } from './state.js';
import type { ChessMove, ChessState } from './types.js';
import { isInRussian, meaningsOf, movesAmong } from './written-moves.js';

const ORTHODOX = /^(?:standard|chess|normal|classical|from position)$/i;
/** Only Chess960 names the rooks' files as castling rights. */
const ROOK_FILES = /^\S+ [wb] [KQkq]*[A-Ha-h]/;

export const notation: Notation<ChessState, ChessMove> = {
  extension: 'pgn',
  claims: (sheet) => tagOf(sheet, 'fen')?.includes('/') ?? false,

  dialectsOf(sheet) {
    const given = tagOf(sheet, 'fen') ?? OPENING_FEN;
    const variant = tagOf(sheet, 'variant') ?? (ROOK_FILES.test(given) ? 'Chess960' : 'standard');
    if (!ORTHODOX.test(variant))
      return { kind: 'variant', text: /^fischer/i.test(variant) ? `Chess960 (${variant})` : variant };
    let fen: string;
    try {
      fen = parseSetup(given);
    } catch (error) {
      if (error instanceof RuleError) return { kind: 'position', text: given };
      throw error;
    }
    const words = movesAmong(sheet.words);
    const isRussian = isInRussian(words);
    return [
      {
        options: fen === OPENING_FEN ? {} : { start: { fen } },
        words,
        meaningsOf: (word, state) => meaningsOf(word, state, isRussian),
      },
    ];
  },
};
