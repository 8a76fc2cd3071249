import { CASTLE, fromOf, kindOf, letterOf, nameOf, promotionOf, toOf } from './codes.js';
import { boardOf, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import type { ChessMove, Diagram } from './types.js';

// Moves as people write them: short or long, in English or Russian letters or in figurines.

const FIGURINES = 'KQRBNP';
/** Latin letters are among them, since a Russian writer often has not switched keyboards. */
const RUSSIAN: Readonly<Record<string, string>> = { Ф: 'Q', Л: 'R', С: 'B', C: 'B', К: 'N', K: 'N' };
const RUSSIAN_KING = /^[КKк][рpРP]/;
const IN_RUSSIAN = /^(?:[КK][рp]|[ФЛС]|C[x:]?[a-h])/;
const IN_ENGLISH = /^[QRBN][x:]?[a-h]/;

const PIECE = '(?:[КK][рp]|[KQRBNФЛСК♔-♞])';
const LONE_PROMOTION = new RegExp(`(?<=(?:^| )(?:[a-h][2-7]?[-x:]?)?[a-h][18]) (?=${PIECE}(?: |$))`, 'g');
const LONE_PIECE = new RegExp(`(?<=(?:^| )${PIECE}) (?=[x:]?[a-h])`, 'g');

const CASTLING = /^[0oо]-?[0oо](?<long>-?[0oо])?$/i;
const MOVE =
  /^(?<file>[a-h])?(?<rank>[1-8])?[-x:]?(?<to>[a-h][1-8]?)(?:[=/]?(?<promotion>[qrbn]))?(?:[+:]*(?:x|ch|mate|e\.?p))?$/;
/** `ed` for the e-pawn taking on the d-file. */
const BY_FILES = /^(?:a[x:]?b|b[x:]?[ac]|c[x:]?[bd]|d[x:]?[ce]|e[x:]?[df]|f[x:]?[eg]|g[x:]?[fh]|h[x:]?g)$/;

/** Those of a sheet's words that are meant as moves, with a piece's letter joined to its move. */
export const movesAmong = (words: readonly string[]): string[] =>
  words
    .join(' ')
    .replace(LONE_PROMOTION, '')
    .replace(LONE_PIECE, '')
    .split(' ')
    .filter((word) => /[\p{L}�]\d/u.test(word) || CASTLING.test(word) || BY_FILES.test(word));

/** K is the king in English and the knight in Russian, so the whole game decides. */
export const isInRussian = (moves: readonly string[]): boolean =>
  moves.some((word) => IN_RUSSIAN.test(word)) ||
  (moves.some((word) => word.startsWith('К')) && !moves.some((word) => IN_ENGLISH.test(word)));

function inEnglish(word: string, isRussian: boolean): string {
  const lettered = !isRussian
    ? word.replace('К', 'K')
    : word.replace(RUSSIAN_KING, '♔').replace(/[ФЛСCКK]/g, (letter) => RUSSIAN[letter] ?? letter);
  return lettered.replace(/[♔-♟]/g, (sign) => FIGURINES.charAt((sign.charCodeAt(0) - 0x2654) % 6));
}

interface Pattern {
  /** Without it, a move that names its whole origin is any piece's, and any other is a pawn's. */
  readonly piece: string | undefined;
  readonly file?: string;
  readonly rank?: string;
  /** A square, or only a file. */
  readonly to?: string;
  readonly promotion?: string;
}

/** The likelier first: `bc4` is a pawn's move before a bishop's, and `BC4` the other way round. */
function patternsOf(word: string): Pattern[] {
  const lower = word.toLowerCase();
  const read = (rest: string, piece?: string): Pattern[] => {
    const parts = MOVE.exec(rest)?.groups;
    return parts && (parts.to?.length === 2 || (!piece && BY_FILES.test(word))) ? [{ ...parts, piece }] : [];
  };
  const asPiece = /^[kqrbnp]/.test(lower) ? read(lower.slice(1), lower.charAt(0)) : [];
  const asPawn = read(lower);
  if (/^B[x:]?[a-h]/.test(word)) return asPiece;
  return word.startsWith('b') ? [...asPawn, ...asPiece] : [...asPiece, ...asPawn];
}

/** The legal moves that a word may mean, or `null` if it is no move in any position. */
export function meaningsOf(word: string, diagram: Diagram, isRussian: boolean): ChessMove[] | null {
  const board = boardOf(diagram);
  const legal = legalMovesOf(board);
  const castling = (isLong: boolean) =>
    legal.filter((move) => move & CASTLE && toOf(move) < fromOf(move) === isLong);
  const castles = CASTLING.exec(word);
  if (castles) return castling(castles.groups?.long !== undefined).map(spellMove);

  const fits = (move: number, { piece, file = '', rank = '', to = '', promotion }: Pattern) => {
    const from = nameOf(fromOf(move));
    const kind = letterOf(kindOf(board.pieceAt(fromOf(move)))).toLowerCase();
    // Some programs write castling as the king taking its rook.
    const rook = move & CASTLE ? (toOf(move) < fromOf(move) ? 'a' : 'h') + from.charAt(1) : null;
    return (
      kind === (piece ?? (file && rank ? kind : 'p')) &&
      from.startsWith(file || (kind === 'p' ? to.charAt(0) : '')) &&
      from.endsWith(rank) &&
      (nameOf(toOf(move)).startsWith(to) || (rank !== '' && to === rook)) &&
      (!promotion || letterOf(promotionOf(move)).toLowerCase() === promotion)
    );
  };
  const patterns = patternsOf(inEnglish(word, isRussian));
  if (patterns.length === 0) return null;
  const found = patterns.map((pattern) => legal.filter((move) => fits(move, pattern)));
  return (found.find((moves) => moves.length > 0) ?? []).map(spellMove);
}
