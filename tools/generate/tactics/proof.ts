import { positionAfter, winsAtOnce } from '../../../engine/puzzles/tactics/rules.js';
import { moverOf, type Position } from '../../../engine/turns/contract.js';
import { choicesIn, lastOf, weigh, type Subject, type Ply } from './subject.js';

export const PROOF_EFFORT = 100;
/** One move alone is searched about as deeply with this much of the effort. */
const ONE_MOVES_SHARE = 1 / 3;

/** Whether Master finds that no move but `move` wins. Every move that ends the game is as right as it. */
export function isOnlyWin(subject: Subject, state: Position, move: object, effort: number): boolean {
  const { game } = subject;
  const legal = game.board.legalMoves(state, moverOf(state));
  if (legal.length === 1) return true;
  const outcomeOf = (played: object) => subject.fenOf(positionAfter(game, state, played));
  const without = winsAtOnce(game, state, move)
    ? legal.filter((each) => winsAtOnce(game, state, each))
    : [move];
  if (without.length === legal.length) return true;
  // The search takes two paths to one position for one move, and a solver might choose either.
  const outcome = outcomeOf(move);
  if (without.length === 1 && legal.filter((each) => outcomeOf(each) === outcome).length > 1) return false;
  return weigh(subject, state, { effort, without }).score <= subject.notWinning;
}

/** Why Master does not bear a line out, or `null` if it does. */
export function faultIn(subject: Subject, line: readonly Ply[], effort: number): string | null {
  const endsGame = lastOf(line).after.status.kind === 'finished';
  for (const ply of choicesIn(line)) {
    const { before, move } = ply;
    const left = line.length - line.indexOf(ply);
    const word = subject.game.writeMove(move);
    if (!isOnlyWin(subject, before, move, effort)) return `${word} is not the only move that wins.`;
    const isForced = subject.game.board.legalMoves(before, moverOf(before)).length === 1;
    if (isForced || (endsGame && left === 1)) continue;
    const { score, winsIn } = weigh(subject, before, { effort: effort * ONE_MOVES_SHARE, among: [move] });
    if (score < subject.winning) return `${word} does not win.`;
    if (endsGame && winsIn !== left) return `${word} does not end the game in ${left} plies.`;
  }
  return null;
}
