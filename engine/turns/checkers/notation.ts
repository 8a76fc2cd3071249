import { RuleError } from '../../core/rule-error.js';
import type { Dialect, Notation, Sheet } from '../notation/notation.js';
import { tagOf } from '../notation/sheets.js';
import { parseFen, writeFen } from './fen.js';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from './rule-sets.js';
import { SPELLINGS } from './spellings.js';
import { DARK_SQUARES, OPENING_BOARD } from './squares.js';
import type { CheckersMove, CheckersState } from './types.js';
import { isNumbered, meaningsOf } from './written-moves.js';

/** The GameTypes of PDN that are played on a larger board, by its width. */
const WIDTHS: Readonly<Record<string, number>> = { 20: 10, 27: 12, 40: 10, 41: 10 };
const NAMES: Readonly<Record<string, string>> = {
  ...{ 22: 'Italian', 23: 'Pool', 26: 'Brazilian', 28: 'Portuguese', 29: 'Czech', 30: 'Turkish', 31: 'Thai' },
};

const movesIn = ({ words }: Sheet): string[] =>
  words.filter((word) => /[\p{L}�]\d|^\d\d?[-x:]\d/u.test(word));

/** None if the position cannot be one under these rules. */
function dialectOf(sheet: Sheet, rules: RuleSetId): Dialect<CheckersState, CheckersMove>[] {
  const opening = writeFen({ board: OPENING_BOARD, toMove: RULE_SETS[rules].opener });
  try {
    const fen = writeFen(parseFen(tagOf(sheet, 'fen') ?? opening, rules));
    const options = { rules, ...(fen !== opening && { start: { fen } }) };
    return [{ options, words: movesIn(sheet), meaningsOf }];
  } catch (error) {
    if (error instanceof RuleError) return [];
    throw error;
  }
}

export const notation: Notation<CheckersState, CheckersMove> = {
  extension: 'pdn',
  claims(sheet) {
    const moves = movesIn(sheet);
    return (
      /^\d/.test(tagOf(sheet, 'gametype') ?? '') ||
      /^[WB]\s*:/.test(tagOf(sheet, 'fen') ?? '') ||
      moves.filter(isNumbered).length > moves.length * 0.75
    );
  },

  dialectsOf(sheet) {
    const [type, , columns, rows] = tagOf(sheet, 'gametype')?.split(/\s*,\s*/) ?? [];
    const fen = tagOf(sheet, 'fen') ?? '';
    const moves = movesIn(sheet);
    // One number that is too high is a slip of the pen.
    const tooHigh = [fen, ...moves]
      .join()
      .match(/\d+/g)
      ?.filter((number) => Number(number) > DARK_SQUARES.length);
    const width = Number(columns ?? (type ? WIDTHS[type] : (tooHigh?.length ?? 0) > 1 ? 10 : undefined) ?? 8);
    if (width !== 8) return { kind: 'board', text: `${width}×${rows ?? width}` };

    const named = RULE_SET_IDS.filter((id) => SPELLINGS[id].gameType === type);
    if (type && named.length === 0) return { kind: 'variant', text: NAMES[type] ?? `GameType ${type}` };
    const isLettered = /[a-h][1-8]/i.test(moves[0] ?? fen);
    const guesses: RuleSetId[] = isLettered ? ['russian'] : ['english', 'russian', 'spanish'];
    const dialects = (type ? named : guesses).flatMap((rules) => dialectOf(sheet, rules));
    return dialects.length > 0 ? dialects : { kind: 'position', text: fen };
  },
};
