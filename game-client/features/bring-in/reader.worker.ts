import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { at } from '../../../engine/core/lists.js';
import type { Fault, Sheet } from '../../../engine/turns/notation/notation.js';
import { loadReader, type Reading } from '../../../engine/turns/notation/read.js';
import { MOST_BYTES, splitSheets, tagOf, TOO_LARGE } from '../../../engine/turns/notation/sheets.js';

/** What a list says of a game before its moves are read. */
export interface Heading {
  readonly white: string | undefined;
  readonly black: string | undefined;
  readonly event: string | undefined;
  readonly date: string | undefined;
  readonly result: string | undefined;
  /** Its first words, for a game that has no names. */
  readonly opening: string;
}

let sheets: readonly Sheet[] = [];
let extension: string | undefined;

const headingOf = (sheet: Sheet): Heading => ({
  white: tagOf(sheet, 'white'),
  black: tagOf(sheet, 'black'),
  event: tagOf(sheet, 'event'),
  date: tagOf(sheet, 'date'),
  result: (tagOf(sheet, 'result') ?? sheet.result)?.replace('*', '').replaceAll('1/2', '½').replace('-', '–'),
  opening: sheet.words.slice(0, 6).join(' ').slice(0, 80),
});

/** A file or a text to list, or the place in the last list of a game to read. */
export type Question = File | string | number;
export type Answer =
  { readonly headings: Heading[] } | { readonly reading: Reading } | { readonly fault: Fault };

async function answer(question: Question): Promise<Answer> {
  if (typeof question === 'number') return { reading: (await loadReader())(at(sheets, question), extension) };
  const isFile = typeof question !== 'string';
  if (isFile && question.size > MOST_BYTES) return { fault: TOO_LARGE };
  const split = splitSheets(isFile ? legacyHookDecode(await question.arrayBuffer()) : question);
  if ('kind' in split) return { fault: split };
  sheets = split;
  extension = isFile ? question.name.split('.').at(-1)?.toLowerCase() : undefined;
  return { headings: sheets.map(headingOf) };
}

self.addEventListener('message', ({ data, ports }: MessageEvent<Question>) => {
  void answer(data)
    .catch((error: unknown) => ({ error: String(error) }))
    .then((reply) => ports[0]?.postMessage(reply));
});
