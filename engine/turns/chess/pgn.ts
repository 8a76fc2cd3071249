import type { Finished, Pair } from '../contract.js';
import { restoreMatch } from '../referee.js';
import { writeScoreSheet } from '../score-sheet.js';
import { chess } from './index.js';
import type { ChessEvent, ChessMove, ChessOptions } from './types.js';

export interface PlayedChess {
  readonly options: ChessOptions;
  readonly moves: readonly ChessMove[];
  readonly names: Pair<string>;
  /** `null` while the game goes on. */
  readonly result: Finished | null;
  /** YYYY-MM-DD. */
  readonly date: string;
}

function scoreOf(result: Finished | null): string {
  if (!result) return '*';
  return result.winner === null ? '1/2-1/2' : result.winner === 0 ? '1-0' : '0-1';
}

const terminationOf = (result: Finished | null): string =>
  !result ? 'unterminated' : result.reason === 'timeout' ? 'time forfeit' : 'normal';

/** The game in Portable Game Notation. */
export function writePgn({ options, moves, names, result, date }: PlayedChess): string {
  const { clock } = options;
  const tags = {
    Event: 'Casual game',
    Site: 'iSputnik Games',
    Date: date.replaceAll('-', '.'),
    Round: '-',
    White: names[0],
    Black: names[1],
    Result: scoreOf(result),
    Termination: terminationOf(result),
    TimeControl: clock ? `${clock.minutes * 60}+${clock.increment}` : '-',
  };
  const feed = restoreMatch(chess, { options, seed: 0, moves }).plies.map(({ event }) => event as ChessEvent);
  const words = feed.map(({ by, number, san }) => (by === 0 ? `${number}. ${san}` : san));
  return writeScoreSheet(tags, [...words, scoreOf(result)]);
}
