import { SetupError } from '../setup-error.js';
import { readFen } from './diagram.js';
import type { Diagram } from './types.js';

const EXAMPLE = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
/** Rights are sometimes named by the rook's file. */
const RIGHTS = { K: /[KH]/, Q: /[QA]/, k: /[kh]/, q: /[qa]/ };

/** Whatever a link or a word processor has made of the spaces, slashes and dashes is undone. */
const plain = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/%2F/gi, '/')
    .replace(/%20|[_+\s]/g, ' ')
    .replace(/[‐-―−]/g, '-')
    .replace(/ +\//g, '/')
    .replace(/\/ +(?! |[wb]\b)/gi, '/');

function checkRanks(ranks: readonly string[]): void {
  const [letter] = /[^1-9pnbrqk]/i.exec(ranks.join('')) ?? [];
  if (letter) throw new SetupError('letter', `${letter} is no piece.`, { letter });
  if (ranks.length !== 8) throw new SetupError('ranks', 'A board has eight ranks.', { found: ranks.length });
  ranks.forEach((row, index) => {
    const found = [...row].reduce((sum, sign) => sum + (Number(sign) || 1), 0);
    if (found !== 8) throw new SetupError('rank', 'A rank has eight squares.', { rank: 8 - index, found });
  });
}

/**
 * Finds a FEN record in what a person pasted: alone, in a PGN tag or a link, or as EPD, with any of its last fields
 * missing. It checks the form, and not whether the position could arise.
 */
export function findFen(text: string): Diagram {
  const runs = [...plain(text).matchAll(/[\p{L}\d]+(?:\/[\p{L}\d]+){3,}(?=\/?([^"&#;\]]*))/gu)];
  const [run, tail = ''] = runs.sort((a, b) => b[0].split('/').length - a[0].split('/').length)[0] ?? [];
  if (!run) throw new SetupError('form', `A position must look like ${EXAMPLE}.`, { example: EXAMPLE });
  const parts = run.split('/');
  // In a link, the ranks follow the last word of the path.
  const ranks = parts.length > 8 && /[^\dpnbrqk]/i.test(parts.at(-9) ?? '') ? parts.slice(-8) : parts;
  checkRanks(ranks);

  const [side = 'w', rights = '', passed = '', quiet = '', number = ''] = tail.match(/[^ ?]+/g) ?? [];
  if (!/^(?:w|b|white|black)$/i.test(side.replace(/[.,]$/, '')))
    throw new SetupError('side', 'The side to move must be w or b.', { given: side.slice(0, 12) });
  const castling = Object.entries(RIGHTS).flatMap(([right, letters]) => (letters.test(rights) ? right : []));
  const fields = [
    ranks.join('/'),
    side.charAt(0).toLowerCase(),
    castling.join('') || '-',
    /^[a-h][36]$/i.test(passed) ? passed.toLowerCase() : '-',
    /^\d{1,4}/.exec(quiet)?.[0] ?? 0,
    /^\d{1,4}/.exec(number)?.[0] ?? 1,
  ];
  return readFen(fields.join(' '));
}
