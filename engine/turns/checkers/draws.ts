import { bySide, otherSide, SIDES, type Side } from '../two-seats.js';
import { diagramOf } from './cells.js';
import { RULE_SETS, type RuleSetId } from './rule-sets.js';
import { forcesOf, LONG_DIAGONAL, type Forces } from './squares.js';
import type { DrawCounts, DrawRule, Setup, Squares } from './types.js';

/** What a move did, as far as the counts care: `forces` is a capture or a crowning. */
export type Progress = 'forces' | 'man' | 'none';

export interface Countdown {
  readonly rule: DrawRule;
  readonly pliesLeft: number;
}

/** The side that plays against a lone king, and what it has. */
function hunterOf(board: Squares): (Forces & { readonly seat: Side }) | undefined {
  const forces = bySide((seat) => forcesOf(board, seat));
  const prey = SIDES.find((seat) => forces[seat].pieces === 1 && forces[seat].kings === 1);
  return prey === undefined ? undefined : { ...forces[otherSide(prey)], seat: otherSide(prey) };
}

function diagonalCountRuns(rules: RuleSetId, board: Squares, wasRunning: boolean): boolean {
  const hunter = hunterOf(board);
  if (hunter?.pieces !== 3) return false;
  const onDiagonal = LONG_DIAGONAL.flatMap((square) => board[square]?.player ?? []);
  if (rules === 'russian')
    return hunter.kings > 0 && onDiagonal.length === 1 && !onDiagonal.includes(hunter.seat);
  return rules === 'spanish' && hunter.kings === 3 && (wasRunning || onDiagonal.includes(hunter.seat));
}

export const firstCounts = (rules: RuleSetId, setup: Setup): DrawCounts => ({
  seen: [diagramOf(setup)],
  sameForces: 0,
  diagonal: diagonalCountRuns(rules, setup.board, false) ? 0 : null,
});

export function countsAfter(
  rules: RuleSetId,
  before: DrawCounts,
  setup: Setup,
  progress: Progress,
): DrawCounts {
  if (progress === 'forces') return firstCounts(rules, setup);
  return {
    seen: [...(progress === 'none' ? before.seen : []), diagramOf(setup)],
    sameForces: before.sameForces + 1,
    diagonal: diagonalCountRuns(rules, setup.board, before.diagonal !== null)
      ? (before.diagonal ?? -1) + 1
      : null,
  };
}

/** Russian rules allow each small ending so many plies without a capture or a crowning. */
function russianLimit(board: Squares): [DrawRule, number] | null {
  const hunter = hunterOf(board);
  if (hunter && hunter.kings > 0 && hunter.pieces <= 2) return ['lone-king', 10];
  if (hunter && hunter.kings >= 3) return ['lone-king', 30];
  const [white, black] = bySide((seat) => forcesOf(board, seat));
  const pieces = white.pieces + black.pieces;
  if (!white.kings || !black.kings || pieces > 7) return null;
  return ['no-progress', pieces <= 5 ? 60 : 120];
}

/** Of the counts that run side by side, the one that will run out first. */
export function nearestDraw(rules: RuleSetId, board: Squares, counts: DrawCounts): Countdown {
  const running: Countdown[] = [];
  if (counts.diagonal !== null) {
    running.push({ rule: 'long-diagonal', pliesLeft: (rules === 'russian' ? 10 : 26) - counts.diagonal });
  }
  const limit = rules === 'russian' ? russianLimit(board) : null;
  if (limit) running.push({ rule: limit[0], pliesLeft: limit[1] - counts.sameForces });
  running.push({ rule: 'kings-only', pliesLeft: RULE_SETS[rules].kingPlies - (counts.seen.length - 1) });
  return running.reduce((nearest, next) => (next.pliesLeft < nearest.pliesLeft ? next : nearest));
}

export function drawDue(rules: RuleSetId, board: Squares, counts: DrawCounts): DrawRule | null {
  if (counts.seen.filter((diagram) => diagram === counts.seen.at(-1)).length >= 3) return 'repetition';
  const { rule, pliesLeft } = nearestDraw(rules, board, counts);
  return pliesLeft <= 0 ? rule : null;
}
