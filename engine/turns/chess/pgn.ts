import type { Finished } from '../contract.js';
import { restoreMatch } from '../referee.js';
import { resultToken, writeScoreSheet, type SheetGame } from '../score-sheet.js';
import { chess } from './index.js';
import type { ChessEvent, ChessMove, ChessOptions } from './types.js';

const terminationOf = (result: Finished | null): string =>
  !result ? 'unterminated' : result.reason === 'timeout' ? 'time forfeit' : 'normal';

/** The game in Portable Game Notation. */
export function writePgn({
  options,
  moves,
  names,
  result,
  date,
}: SheetGame<ChessOptions, ChessMove>): string {
  const { clock } = options;
  const tags = {
    Event: 'Casual game',
    Site: 'iSputnik Games',
    Date: date.replaceAll('-', '.'),
    Round: '-',
    White: names[0],
    Black: names[1],
    Result: resultToken(result, 0),
    Termination: terminationOf(result),
    TimeControl: clock ? `${clock.minutes * 60}+${clock.increment}` : '-',
  };
  const feed = restoreMatch(chess, { options, seed: 0, moves }).plies.map(({ event }) => event as ChessEvent);
  const words = feed.map(({ by, number, san }) => (by === 0 ? `${number}. ${san}` : san));
  return writeScoreSheet(tags, [...words, resultToken(result, 0)]);
}
