import { at, bestBy, sum } from '../../core/lists.js';
import type { Reason } from '../hint.js';
import { bestGain, NAMES, POINTS, spoilsOf } from './captures.js';
import { EMPTY, kindOf, PAWN, QUEEN } from './codes.js';
import { boardOf, codesAlong, spellMove } from './diagram.js';
import { legalMovesOf } from './generate.js';
import type { ChessMove, ChessState } from './types.js';

/** What happens later than this is not plainly the first move's doing. */
const PLAIN_PLIES = 8;

/** How a line has gone so far for the side that began it. */
interface Account {
  /** In pawns, once the captures that are pending have been made. */
  readonly balance: number;
  /** The dearest kind that it has lost for little or nothing. */
  readonly lost: number | undefined;
}

const worthOf = (kind: number): number => at(POINTS, kind);

function lostOutright(given: readonly number[], taken: readonly number[], pending: number) {
  const spare = taken.map(worthOf);
  const unmatched = given.filter((kind) => {
    const equal = spare.indexOf(worthOf(kind));
    return equal < 0 || spare.splice(equal, 1).length === 0;
  });
  if (unmatched.length === 0) return undefined;
  const dearest = bestBy(unmatched, worthOf);
  const little = dearest === QUEEN ? 4 : dearest === PAWN ? 0 : 1;
  return sum(spare) + pending <= little ? dearest : undefined;
}

/** One for each ply of the line. */
function accountsOf(state: ChessState, line: readonly ChessMove[]): Account[] {
  const board = boardOf(state);
  const [given, taken]: [number[], number[]] = [[], []];
  let material = 0;
  return line.map((played, ply) => {
    const codes = codesAlong(legalMovesOf(board), played);
    const code = at(
      codes.filter((each) => spellMove(each).promotion === played.promotion),
      0,
    );
    const sign = ply % 2 === 0 ? 1 : -1;
    const victim = kindOf(board.victimOf(code));
    if (victim !== EMPTY) (sign > 0 ? taken : given).push(victim);
    material += sign * spoilsOf(board, code);
    board.make(code);
    const pending = -sign * bestGain(board);
    return { balance: material + pending, lost: lostOutright(given, taken, Math.max(0, pending)) };
  });
}

const finalBalance = (accounts: readonly Account[]): number => accounts.at(-1)?.balance ?? 0;

/** Material counts as lost or won only if that shows soon in the line, and still stands at its end. */
export function drawbackOf(
  state: ChessState,
  played: readonly ChessMove[],
  better: readonly ChessMove[],
): Reason | null {
  const [ours, instead] = [accountsOf(state, played), accountsOf(state, better)];
  const [end, betterEnd] = [finalBalance(ours), finalBalance(instead)];
  const lasting = ours
    .slice(0, PLAIN_PLIES)
    .filter(({ balance }, ply) => ply % 2 === 1 && balance < 0 && balance >= end - 1);
  const missesGain =
    betterEnd >= Math.max(0, end) + 2 && instead.slice(0, PLAIN_PLIES).some(({ balance }) => balance >= 2);
  if (missesGain && betterEnd > -end) return { key: 'missesMaterial' };
  if (end < Math.min(0, betterEnd) && lasting.length > 0) {
    const { lost, balance } = bestBy(lasting, (account) => -account.balance);
    const isPlain = lost !== undefined && -balance <= worthOf(lost) + 1 && (lost !== PAWN || end >= -2);
    return { key: isPlain ? `loses.${at(NAMES, lost)}` : 'losesMaterial' };
  }
  return missesGain ? { key: 'missesMaterial' } : null;
}
