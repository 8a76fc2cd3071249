import { batch, computed, signal } from '@preact/signals';
import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { stepsAlong, type Attempt, type ExplainedSlip } from '../../../engine/turns/explain.js';
import type { Reason } from '../../../engine/turns/hint.js';
import { isSameMove, type Step } from '../../../engine/turns/step.js';
import { FreeTable } from '../../shell/table/free-table.js';
import type { ReplayTable } from '../../shell/table/replay-table.js';
import type { Table, TableState } from '../../shell/table/table.js';

/** `found` is the review's own better move, and `same` the move that was played in the game. */
export type Outcome = Attempt['grade'] | 'found' | 'same';
/** The game's move with its refutation, the better move with its line, or how far a second try has come. */
export type Stage = 'refutation' | 'line' | 'asking' | 'weighing' | 'failed' | Outcome;

/** What is on the board in place of the game. */
export interface Branch {
  /** As it was when the branch was opened, whatever a deeper look has made of it since. */
  readonly slip: ExplainedSlip;
  readonly stage: Stage;
  readonly steps: readonly Step[];
  /** What is wrong with its first move. */
  readonly drawback: Reason | null;
  /** The side that the board faces, from a try until the way back to the game. */
  readonly facing: Seat | undefined;
}

type Weigh = (slip: ExplainedSlip, move: object) => Promise<Attempt>;

export const isSolved = (stage: Stage): boolean => stage === 'found' || stage === 'best';
export const isMissed = (stage: Stage): boolean => ['same', 'better', 'losing', 'noBetter'].includes(stage);
export const isAttempt = (stage: Stage): boolean => stage !== 'refutation' && stage !== 'line';

/** Looking into a slip on the replay's own board: stepping through its lines, and trying another move. */
export class Study {
  readonly branch = computed(() => (this.table.sideLine.value ? this.opened.value : null));
  private readonly opened = signal<Branch | null>(null);
  private readonly board: FreeTable;
  private readonly sideLine: Pick<Table, 'state' | 'play'>;

  constructor(
    private readonly table: ReplayTable,
    private readonly weigh: Weigh,
  ) {
    const { id, game, match } = table;
    const { options, seed } = match;
    const onMove = ({ move }: Step) => void this.judge(move);
    this.board = new FreeTable({ id, game, options, seed, names: [], seat: 0, onMove });
    this.sideLine = { state: computed(() => this.describe()), play: (move) => this.board.play(move) };
  }

  /** The plies on the board, those of the game included. A branch is stepped through from `first` to `last`. */
  get step(): number {
    return this.board.steps.length;
  }

  get first(): number {
    return this.table.step;
  }

  get last(): number {
    return this.first + (this.branch.value?.steps.length ?? 0);
  }

  goTo(step: number): void {
    const branch = this.branch.value;
    if (branch) this.put(branch, Math.min(this.last, Math.max(this.first, step)) - this.first);
  }

  showRefutation(slip: ExplainedSlip): void {
    this.open(slip, 'refutation', slip.refutation, 1);
  }

  /** The board points the better move out, and waits for a step. */
  showLine(slip: ExplainedSlip): void {
    this.open(slip, 'line', slip.line, 0);
  }

  retry(slip: ExplainedSlip): void {
    this.open(slip, 'asking', [], 0);
  }

  leave(): void {
    this.table.sideLine.value = null;
  }

  private async judge(move: object): Promise<void> {
    const slip = this.branch.value?.slip;
    if (!slip) return;
    if (isSameMove(move, slip.better)) return this.open(slip, 'found', slip.line, 1);
    if (isSameMove(move, at(slip.refutation, 0))) return this.open(slip, 'same', slip.refutation, 1);
    this.open(slip, 'weighing', [move], 1);
    const waiting = this.branch.value;
    const attempt = await this.weigh(slip, move).catch(() => null);
    if (this.branch.value !== waiting) return;
    if (attempt) this.open(slip, attempt.grade, attempt.line, 1, attempt.drawback);
    else this.open(slip, 'failed', [move], 1);
  }

  private open(
    slip: ExplainedSlip,
    stage: Stage,
    line: readonly object[],
    shown: number,
    drawback = slip.drawback,
  ) {
    const { table } = this;
    const branch = {
      slip,
      stage,
      drawback,
      facing: stage === 'asking' ? slip.by : this.branch.peek()?.facing,
      steps: stepsAlong(table.game, at(table.positions, slip.ply), line),
    };
    batch(() => {
      table.goTo(slip.ply);
      this.opened.value = branch;
      this.put(branch, shown);
      table.sideLine.value = this.sideLine;
    });
  }

  private put({ slip, steps }: Branch, shown: number): void {
    const played = [...this.table.match.plies.slice(0, slip.ply), ...steps.slice(0, shown)];
    this.board.show(played.map(({ move }) => move));
  }

  private describe(): TableState {
    const state = this.board.state.value;
    const branch = this.opened.value;
    if (!branch || branch.stage === 'asking') return state;
    const { slip, stage, steps } = branch;
    const shown = this.step - slip.ply;
    const isWrong = stage === 'refutation' || (isMissed(stage) && stage !== 'better');
    const verdict = isWrong ? 'wrong' : isSolved(stage) || stage === 'line' ? 'right' : undefined;
    // A move that was found is left to be enjoyed, with no answer pointed out.
    const suggestion = isSolved(stage) && shown === 1 ? undefined : steps[shown]?.move;
    return { ...state, mover: null, suggestion, verdict: shown === 1 ? verdict : undefined };
  }
}
