import { at, range, sum } from '../../../engine/core/lists.js';
import { pick, shuffled, type Random } from '../../../engine/core/random.js';
import { checkersTactics } from '../../../engine/puzzles/tactics/checkers.js';
import { Board } from '../../../engine/turns/checkers/board.js';
import { diagramOf } from '../../../engine/turns/checkers/cells.js';
import { computer } from '../../../engine/turns/checkers/computer.js';
import { writeFen } from '../../../engine/turns/checkers/fen.js';
import { bestNet } from '../../../engine/turns/checkers/captures.js';
import { checkers, type CheckersMove, type CheckersState } from '../../../engine/turns/checkers/index.js';
import { judge } from '../../../engine/turns/checkers/master/index.js';
import { RULE_SETS, type RuleSetId } from '../../../engine/turns/checkers/rule-sets.js';
import { forcesWin, spoilsOf } from './checkers-forcing.js';
import { captures, checkersThemesOf, isSilent, piecesIn, takenIn } from './checkers-themes.js';
import { repliesIn, solversIn, type Subject, type Suspect } from './subject.js';

const PLAIN_GAIN = 1;
const RANDOM_PLIES = 4;

function leadIn({ rules, board, toMove }: CheckersState): number {
  const kingsWorth = RULE_SETS[rules].kingsFly ? 2.5 : 1.5;
  return sum(
    board.map((piece) => (piece ? (piece.king ? kingsWorth : 1) * (piece.player === toMove ? 1 : -1) : 0)),
  );
}

const openingOf = (rules: RuleSetId, random: Random): readonly CheckersMove[] =>
  range(RANDOM_PLIES).reduce(
    (state) => checkers.applyMove(state, pick(random, checkers.legalMoves(state))),
    checkers.createGame({ rules }, 0),
  ).moves;

function suspectsIn(state: CheckersState, random: Random): Suspect<CheckersMove>[] {
  const board = new Board(RULE_SETS[state.rules], diagramOf(state));
  const ahead = leadIn(state);
  return shuffled(random, board.listMoves()).flatMap((lead) => {
    const behind = ahead + spoilsOf(board, lead);
    if (behind < 0) return [];
    board.make(lead);
    const answer = board
      .listMoves()
      .find((move) => board.taken(move) === 0 && forcesWin(board, move, behind + PLAIN_GAIN));
    board.unmake(lead);
    return answer === undefined
      ? []
      : [{ lead: { path: board.pathOf(lead) }, answer: { path: board.pathOf(answer) } }];
  });
}

export const checkersSubject = (rules: RuleSetId): Subject<CheckersState, CheckersMove> => ({
  game: checkersTactics[rules],
  computer,
  judge,
  findingEffort: 0.5,
  winning: 130,
  notWinning: 45,
  plainGain: PLAIN_GAIN,
  shares: { twoForOne: 0.45, endgame: 0.3 },
  openingOf: (_index, random) => openingOf(rules, random),
  suspectsIn,
  fenOf: (state) => writeFen(state),
  leadIn,
  gainIn: (state) => Math.max(0, bestNet(state)),
  isObvious: (_lead, first) => captures(first) || checkers.legalMoves(first.before).length < 3,
  themesOf: checkersThemesOf,
  surpriseIn: (line) =>
    100 * Math.max(0, takenIn(repliesIn(line)) - 1) +
    100 * solversIn(line).filter(isSilent).length +
    15 * piecesIn(at(line, 0).before),
});
