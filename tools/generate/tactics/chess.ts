import { at } from '../../../engine/core/lists.js';
import { chessTactics } from '../../../engine/puzzles/tactics/chess.js';
import { bestGain } from '../../../engine/turns/chess/captures.js';
import { rankFor } from '../../../engine/turns/chess/codes.js';
import { boardOf, writeFen } from '../../../engine/turns/chess/diagram.js';
import { computer } from '../../../engine/turns/chess/computer.js';
import { judge } from '../../../engine/turns/chess/master/index.js';
import { openingFor } from '../../ai/arena/rivals/chess-openings.js';
import { chess, type ChessMove, type ChessState } from '../../../engine/turns/chess/index.js';
import { leadIn, stepOf } from './chess-board.js';
import { suspectsIn } from './chess-suspects.js';
import { chessThemesOf, isQuiet, sacrificesIn } from './chess-themes.js';
import { solversIn, type Subject } from './subject.js';

export const chessSubject: Subject<ChessState, ChessMove> = {
  game: chessTactics,
  computer,
  judge,
  findingEffort: 1,
  winning: 220,
  notWinning: 100,
  plainGain: 2,
  shares: { mateIn1: 0.16, hangingPiece: 0.08, endgame: 0.35 },
  openingOf: openingFor,
  suspectsIn,
  fenOf: writeFen,
  leadIn,
  gainIn: (state) => bestGain(boardOf(state)),

  isObvious: (lead, { before, move }) =>
    (lead.after.taken !== lead.before.taken && move.to === lead.move.to) ||
    chess.legalMoves(before).length < 4,

  themesOf: chessThemesOf,

  surpriseIn(line) {
    const steps = solversIn(line).map(stepOf);
    const { side, from, to, takes, before } = at(steps, 0);
    return (
      200 * sacrificesIn(line) +
      120 * steps.filter(isQuiet).length +
      60 * Number(rankFor(side, to) < rankFor(side, from)) +
      8 * (before.menOf(0) + before.menOf(1) - takes)
    );
  },
};
