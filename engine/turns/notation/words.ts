import { withLatinDigits } from '../../core/digits.js';

/** Cyrillic letters that stand for a file or a capture: some look the same, and some sound it. */
const LATIN: Readonly<Record<string, string>> = {
  ...{ а: 'a', б: 'b', в: 'b', с: 'c', ц: 'c', д: 'd', е: 'e', ф: 'f', г: 'g' },
};

/** In order. They undo what a word processor, a web page or a hurried hand does to a line of moves. */
const MENDS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Cf}\p{Variation_Selector}]/gu, ''],
  [/\$\d+/g, ' '],
  [/\s+/g, ' '],
  [/[\p{Pd}−]/gu, '-'],
  [/⁄/g, '/'],
  [/х(?=\d)(?<!\dх)/g, 'h'],
  [/[×х]/g, 'x'],
  [/(?<=[\p{L}\d]) ([-x:]) (?=[\p{L}\d])/gu, '$1'],
  [/(?<=[\p{L}\d])- (?=[\p{L}\d])/gu, '-'],
  [/(?<=[a-h][1-8][+#]?)(?=\d{1,3}\.)/g, ' '],
];

/** A number is one only if a move follows, which `1.5s` on a clock or `0.3` for a lead lacks. */
const MOVE_NUMBER = /(?<![\p{L}\d:/.-])(\d{1,4}) ?\.((?: ?\.)*) ?(?=[*_"]*(?:[\p{L}♔-♟�]|\d+[-x:]))/gu;
/** Marks of check, praise and emphasis, and punctuation. */
const WORD = /[\p{L}\d♔-♟�](?:[^ ,;]*[\p{L}\d♔-♟�])?\.{0,2}|(?<![^ ])\*(?![^ ])/gu;

/** A game's words in plain letters. A move number is a word that ends in a dot, or two for a reply. */
export function wordsOf(text: string): string[] {
  const plain = withLatinDigits(text.normalize('NFKC'));
  const mended = MENDS.reduce((sofar, [pattern, mend]) => sofar.replace(pattern, mend), plain)
    .replace(/[абвсцдефг]/g, (letter) => LATIN[letter] ?? letter)
    .replace(MOVE_NUMBER, (_, number: string, dots: string) => ` ${number}${dots ? '..' : '.'} `);
  return (mended.match(WORD) ?? []).map((word) => (/^\d+\.+$/.test(word) ? word : word.replace(/\.+$/, '')));
}
