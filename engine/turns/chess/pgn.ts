import type { Finished } from '../contract.js';
import { withoutRuleDraws } from '../notation/rule-draws.js';
import { numbered, resultToken, writeScoreSheet, type SheetGame } from '../notation/write.js';
import { restoreMatch } from '../replay.js';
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
  // The standard wants its seven tags first, and the others in ASCII order.
  const extras = {
    Termination: terminationOf(result),
    ...clockTags(options),
    ...(FEN !== OPENING_FEN && { SetUp: '1', FEN }),
  };
  const tags = {
    Event: 'Casual game',
    Site: 'iSputnik Games',
    Date: date.replaceAll('-', '.'),
    Round: '-',
    White: names[0],
    Black: names[1],
    Result: resultToken(result, 0),
    ...Object.fromEntries(Object.entries(extras).sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  const feed = restoreMatch(withoutRuleDraws(chess), { options, seed: 0, moves }).plies.map(
    ({ event }) => event as ChessEvent,
  );
  const words = numbered(
    feed.map(({ san }) => san),
    chess.pliesBefore?.(options),
  );
  return writeScoreSheet(tags, [...words, resultToken(result, 0)]);
}
