import { parseFen } from './fen.js';
import type { RuleSetId } from './rule-sets.js';
import type { Setup } from './types.js';

/** Letters that a Russian keyboard gives for the Latin ones of the same look. */
const LOOKALIKES: Readonly<Record<string, string>> = { А: 'A', В: 'B', С: 'C', Е: 'E', К: 'K', Н: 'H' };

/** Finds a FEN in what a person pasted: alone, in a PDN tag or a link, in either case and with any spaces. */
export function findFen(text: string, rules: RuleSetId): Setup {
  const plain = text
    .toUpperCase()
    .replace(/%3A/g, ':')
    .replace(/%2C/g, ',')
    .replace(/%20|[\s\p{Cf}]/gu, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[АВСЕКН]/g, (letter) => LOOKALIKES[letter] ?? letter);
  return parseFen(/[WB](?::[WB][\p{L}\d,-]*){2}/u.exec(plain)?.[0], rules);
}
