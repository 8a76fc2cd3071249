import { withinLine } from '../../core/plain-text.js';
import type { Finished } from '../contract.js';
import type { Pair, Side } from '../two-seats.js';

// The text form that chess's PGN and draughts' PDN have in common: tags, a blank line, and the moves.

const MAX_LINE = 79;

export interface SheetGame<Options, Move> {
  readonly options: Options;
  readonly moves: readonly Move[];
  readonly names: Pair<string>;
  /** `null` while the game goes on. */
  readonly result: Finished | null;
  /** YYYY-MM-DD. */
  readonly date: string;
}

/** `12.` for the first move of a pair and `12...` for the second. */
export const moveLabel = (ply: number): string => `${Math.floor(ply / 2) + 1}${ply % 2 ? '...' : '.'}`;

/** The opener's score is written first. */
export function resultToken(result: Finished | null, opener: Side): string {
  if (!result) return '*';
  return result.winner === null ? '1/2-1/2' : result.winner === opener ? '1-0' : '0-1';
}

/** A tag's value stays one quoted string on one line, whatever a player is called. */
const quoted = (value: string): string => `"${withinLine(value).replace(/["\\]/g, '\\$&')}"`;

/** A number for each pair of moves. `firstPly` is odd where the game begins with the second of a pair. */
export const numbered = (moves: readonly string[], firstPly = 0): string[] =>
  moves.map((move, index) => {
    const ply = firstPly + index;
    return ply % 2 === 0 || index === 0 ? `${moveLabel(ply)} ${move}` : move;
  });

function wrapped(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.pop();
    if (line === undefined) lines.push(word);
    else lines.push(...(line.length + word.length < MAX_LINE ? [`${line} ${word}`] : [line, word]));
  }
  return lines;
}

/** `words` are the numbered moves and then the end mark. No line breaks inside one, and a blank line follows. */
export function writeScoreSheet(tags: Readonly<Record<string, string>>, words: readonly string[]): string {
  const head = Object.entries(tags).map(([name, value]) => `[${name} ${quoted(value)}]`);
  return [...head, '', ...wrapped(words), '', ''].join('\n');
}
