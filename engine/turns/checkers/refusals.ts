import { at } from '../../core/lists.js';
import { RuleError } from '../../core/rule-error.js';
import { Board } from './board.js';
import { diagramOf } from './cells.js';
import { RULE_SETS, type RuleSet } from './rule-sets.js';
import { columnOf, jumpedBy, rowOf } from './squares.js';
import type { CheckersState, Checker, Setup } from './types.js';

type Path = readonly number[];

export const REFUSALS = {
  'not-your-piece': 'The path must begin on one of your pieces.',
  'cannot-move': 'That piece has no move.',
  'must-jump': 'You must jump: a capture is compulsory.',
  'must-continue': 'The capture must go on while the piece can jump.',
  'must-land': 'The king must land where it can capture again.',
  'each-landing': 'The path must name every landing of a capture.',
  'most-pieces': 'The capture must take the most pieces.',
  'most-kings': 'Of captures that take as many pieces, the one with the most kings must be played.',
  'move-ended': 'The move ends before that square.',
  'forward-only': 'A man moves and captures forward only.',
  'man-step': 'A man moves one square diagonally forward, onto a free square.',
  'king-step': 'A king moves one square diagonally, onto a free square.',
  'king-flight': 'A king moves along a free diagonal.',
} as const;
export type Refusal = keyof typeof REFUSALS;

export function pathsFrom(rules: RuleSet, setup: Setup): number[][] {
  const board = new Board(rules, diagramOf(setup));
  return board.listMoves().map((move) => board.pathOf(move));
}

const begins = (path: Path, start: Path): boolean => start.every((square, index) => path[index] === square);

/** Why the majority rule forbids a capture that begins so, if that is what forbids it. */
function whyLesser(rules: RuleSet, setup: Setup, required: Path, attempt: Path): Refusal | undefined {
  const lesser = pathsFrom({ ...rules, majority: false }, setup).filter((path) => begins(path, attempt));
  if (lesser.length === 0) return undefined;
  return lesser.some((path) => path.length === required.length) ? 'most-kings' : 'most-pieces';
}

function whyNotCapture(rules: RuleSet, setup: Setup, legal: readonly Path[], attempt: Path): Refusal {
  let agreed = 0;
  while (legal.some((path) => begins(path, attempt.slice(0, agreed + 1)))) agreed++;
  if (agreed === 0) return 'must-jump';
  const [from, to] = [at(attempt, agreed - 1), at(attempt, agreed)];
  const onward = legal
    .filter((path) => begins(path, attempt.slice(0, agreed)))
    .map((path) => path.slice(agreed));
  const [victim, ...others] = jumpedBy(setup, [from, to]);
  const jumpsTheSame = (rest: Path) => jumpedBy(setup, [from, at(rest, 0)])[0] === victim;
  const isFlight = rules.kingsFly && (agreed > 1 || setup.board[from]?.king === true);
  if (isFlight && victim !== undefined && !others.length && !setup.board[to]) {
    if (onward.some((rest) => rest.length > 1 && jumpsTheSame(rest))) return 'must-land';
  }
  if (onward.some((rest) => rest.includes(to))) return 'each-landing';
  return agreed > 1 ? 'must-continue' : 'must-jump';
}

function whyNotStep(rules: RuleSet, { player, king }: Checker, from: number, to: number): Refusal {
  if (king) return rules.kingsFly ? 'king-flight' : 'king-step';
  const back = (rowOf(to) - rowOf(from)) * (player === 0 ? 1 : -1);
  const isJumpBack = back === 2 && Math.abs(columnOf(to) - columnOf(from)) === 2;
  return isJumpBack && !rules.menJumpBackwards ? 'forward-only' : 'man-step';
}

/** Why `attempt` is not a legal move. It may be only the start of one, down to the origin alone. */
export function whyRefused(state: CheckersState, attempt: Path): Refusal {
  const rules = RULE_SETS[state.rules];
  const [from = -1, to] = attempt;
  const checker = state.board[from];
  if (checker?.player !== state.toMove) return 'not-your-piece';
  const legal = pathsFrom(rules, state);
  if (legal.some((path) => begins(path, attempt))) return 'must-continue';
  if (legal.some((path) => begins(attempt, path))) return 'move-ended';
  const [some = []] = legal;
  if (jumpedBy(state, some).length === 0)
    return to === undefined ? 'cannot-move' : whyNotStep(rules, checker, from, to);
  return whyLesser(rules, state, some, attempt) ?? whyNotCapture(rules, state, legal, attempt);
}

export const refusalError = (reason: Refusal): RuleError => new RuleError(reason, REFUSALS[reason]);
