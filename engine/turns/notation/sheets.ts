import type { Fault, Sheet } from './notation.js';
import { wordsOf } from './words.js';

// PGN and PDN have one form: tags, and then moves among comments and side lines.

export const MOST_BYTES = 10 * 1024 * 1024;
export const MOST_SHEETS = 100_000;
export const TOO_LARGE: Fault = { kind: 'too-large', text: String(MOST_BYTES / 1024 / 1024) };

const PIECE = new RegExp(
  [
    /\[\s{0,9}(?<tag>\w{1,64})\s{0,9}["“”„«'](?<value>(?:\\.|[^\\\r\n]){0,255}?\\?)["“”»']\s{0,9}\]/,
    /\{[^]*?(?:(?<commentEnd>\})|(?=[\r\n]\[Event )|(?![^]))/,
    // Books put a semicolon between moves.
    /(?<skipped>(?:^%|(?<!\S);|;(?! ?\d)).*|<[^<>\r\n]{0,255}>)/,
    /(?<=[a-hасе][18]=?)\((?<promotion>[QRBNФЛСК♕-♘♛-♞])\)/,
    /(?<opening>[([])|(?<closing>[)\]])/,
    /[^][^{([)\];<%]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const RESULT = /^(?:\*|1[-:]0|0[-:]1|2-0|0-2|1-1|(?:1\/2|0\.5)[-:](?:1\/2|0\.5)|1\/2)$/;
const NUMBER = /^\d+\.+$/;
const LIKE_A_MOVE = /\p{L}\d|�\d|^\d\d?[-x:]\d/u;

/** A run of tags, and the main line up to the next. */
interface Section {
  readonly tags: Map<string, string>;
  text: string;
  unclosed: string | undefined;
}

const newSection = (): Section => ({ tags: new Map(), text: '', unclosed: undefined });

function* sectionsOf(text: string): Generator<Section> {
  let section = newSection();
  let depth = 0;
  for (const { 0: piece, groups = {} } of text.matchAll(PIECE)) {
    const { tag, value = '', commentEnd, skipped, promotion, opening, closing } = groups;
    if (tag) {
      const name = tag.toLowerCase();
      if (depth > 0 || section.tags.has(name) || /[\d*]/.test(section.text)) {
        yield section;
        [section, depth] = [newSection(), 0];
      }
      section.text = '';
      section.tags.set(name, value.replace(/\\(["\\])/g, '$1').trim());
    } else if (opening) {
      if (depth++ === 0) section.unclosed = opening;
    } else if (closing && depth > 0) {
      if (--depth === 0) [section.text, section.unclosed] = [`${section.text} `, undefined];
    } else if (piece.startsWith('{') && !commentEnd) {
      section.unclosed = '{';
    } else if (depth === 0) {
      // A bracket that closes nothing is that of `1) e4`.
      section.text += closing ? '.' : commentEnd || skipped ? ' ' : (promotion ?? piece);
    }
  }
  yield section;
}

interface Draft {
  readonly tags: Sheet['tags'];
  words: string[];
  moves: number;
  isNumbered: boolean;
  result: string | undefined;
  unclosed: string | undefined;
}

/** Games with no tags between them part at a first move, or after a result. */
function* draftsOf({ tags, text, unclosed }: Section): Generator<Draft> {
  const blank = () => ({ words: [], moves: 0, isNumbered: false, result: undefined, unclosed: undefined });
  let draft: Draft = { tags, ...blank() };
  for (const word of wordsOf(text)) {
    const [isNumber, isResult] = [NUMBER.test(word), RESULT.test(word)];
    const isMove = !isResult && LIKE_A_MOVE.test(word);
    if (
      (word === '1.' && draft.isNumbered && draft.moves > 1) ||
      (isMove && draft.result && draft.moves > 0)
    ) {
      yield draft;
      draft = { tags: new Map(), ...blank() };
    }
    if (isResult) draft.result = word;
    else if (isNumber) {
      // What comes before the first move is a title.
      if (word === '1.' && !draft.isNumbered) Object.assign(draft, blank());
      Object.assign(draft, { isNumbered: true, result: undefined });
    } else if (!draft.result || draft.moves === 0) {
      draft.words.push(word);
      if (isMove) draft.moves++;
    }
  }
  yield { ...draft, unclosed };
}

/** The games of a file or a pasted text. It takes time in step with the length. */
export function splitSheets(text: string): Sheet[] | Fault {
  if (text.length > MOST_BYTES) return TOO_LARGE;
  const sure: Draft[] = [];
  // Bare moves are games only where there is nothing better: beside real ones, they are headings.
  const bare: Draft[] = [];
  for (const section of sectionsOf(text)) {
    for (const draft of draftsOf(section)) {
      if (draft.tags.size > 0 || (draft.isNumbered && draft.moves > 0)) sure.push(draft);
      else if (draft.moves > 0) bare.push(draft);
      if (Math.max(sure.length, bare.length) > MOST_SHEETS)
        return { kind: 'too-many', text: String(MOST_SHEETS) };
    }
  }
  const drafts = sure.length > 0 ? sure : bare;
  if (drafts.length === 0) return { kind: 'no-games', text: '' };
  return drafts.map(({ tags, words, result, unclosed }) => ({ tags, words, result, unclosed }));
}

/** A tag's value, unless it only says that it is not known. */
export function tagOf({ tags }: Sheet, name: string): string | undefined {
  const value = tags.get(name)?.replace(/(?<=\d)[.-][?.-]*$/, '');
  return value && !/^[?*.-]+$/.test(value) ? value : undefined;
}
