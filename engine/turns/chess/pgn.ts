import type { Finished } from '../contract.js';
import { restoreMatch } from '../replay.js';
import { resultToken, writeScoreSheet, type SheetGame } from '../score-sheet.js';
import { chess } from './index.js';
import { startingFen } from './odds.js';
import { OPENING_FEN } from './state.js';
import type { ChessEvent, ChessMove, ChessOptions } from './types.js';

const terminationOf = (result: Finished | null): string =>
  !result ? 'unterminated' : result.reason === 'timeout' ? 'time forfeit' : 'normal';

/** The standard's one tag cannot tell of unequal clocks, so then each side gets its own. */
function clockTags(options: ChessOptions): Record<string, string> {
  const controls = chess
    .clocksOf?.(options)
    ?.map(({ minutes, increment, days }) => (days ? `1/${minutes * 60}` : `${minutes * 60}+${increment}`));
  const [white = '-', black = '-'] = controls ?? [];
  return white === black
    ? { TimeControl: white }
    : { TimeControl: '?', WhiteTimeControl: white, BlackTimeControl: black };
}

/** The game in Portable Game Notation. */
export function writePgn({
  options,
  moves,
  names,
  result,
  date,
}: SheetGame<ChessOptions, ChessMove>): string {
  const FEN = startingFen(options.start);
  const tags = {
    Event: 'Casual game',
    Site: 'iSputnik Games',
    Date: date.replaceAll('-', '.'),
    Round: '-',
    White: names[0],
    Black: names[1],
    Result: resultToken(result, 0),
    Termination: terminationOf(result),
    ...clockTags(options),
    ...(FEN !== OPENING_FEN && { SetUp: '1', FEN }),
  };
  const feed = restoreMatch(chess, { options, seed: 0, moves }).plies.map(({ event }) => event as ChessEvent);
  const words = feed.map(({ by, number, san }) => (by === 0 ? `${number}. ${san}` : san));
  return writeScoreSheet(tags, [...words, resultToken(result, 0)]);
}
