import { batch, signal, type ReadonlySignal } from '@preact/signals';
import { moverOf, type GameDefinition, type Seat } from '../../../engine/turns/contract.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { FreeTable } from '../../shell/table/free-table.js';

/** Before the opponent moves: long enough to see the board, or one's own move. */
export const REPLY_MS = 550;
export const TAKE_BACK_MS = 900;

/** A position in which one side is to find the right moves. */
export interface BoardTask {
  readonly id: string;
  readonly game: GameDefinition;
  readonly options: object;
  /** The moves up to the position. The last is played in. */
  readonly before: readonly object[];
  /** The moves of both sides since, and a right one to go on with unless it is solved. */
  readonly progress: ReadonlySignal<{ readonly line: readonly object[]; readonly next: object | undefined }>;
  /** Whether the move is right. If it is, `progress` has it by then, with the reply. */
  attempt(move: object): boolean | Promise<boolean>;
  onHint(): void;
}

/** What the solver last saw happen. `unjudged` is a move that could not be weighed. */
export type Feedback = 'none' | 'weighing' | 'right' | 'wrong' | 'unjudged';
export type Hint = 'none' | 'piece' | 'move';

/** A turn game's board at a puzzle: it plays the opponent's moves in, takes wrong ones back, and gives hints. */
export class BoardPuzzle {
  readonly table: FreeTable;
  readonly solver: Seat;
  readonly feedback = signal<Feedback>('none');
  readonly hint = signal<Hint>('none');
  /** On the solver's move, while that is the last on the board. */
  readonly verdict = signal<'right' | 'wrong' | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopFollowing: (() => void) | undefined;

  constructor(
    readonly task: BoardTask,
    names: readonly string[],
  ) {
    const { id, game, options, before, progress } = task;
    const { line } = progress.peek();
    this.solver = moverOf(restoreMatch(game, { options, seed: 0, moves: before }).state);
    this.table = new FreeTable({
      ...{ id, game, options, names, seat: this.solver, movers: [this.solver] },
      moves: line.length > 0 ? [...before, ...line] : before.slice(0, -1),
      // Once the table has put the move on the board.
      onMove: ({ move }) => queueMicrotask(() => void this.judge(move)),
    });
    this.table.isLocked.value = true;
  }

  /** Call it once the board can be seen. */
  start(): void {
    this.stopFollowing ??= this.task.progress.subscribe(({ line }) => {
      this.hint.value = 'none';
      if (line.length === 0) this.feedback.value = 'none';
      this.catchUp();
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.stopFollowing?.();
    this.stopFollowing = undefined;
  }

  /** Points out the piece, then the move, and then plays it. */
  askHint(): void {
    const { table, hint, task } = this;
    const { next } = task.progress.peek();
    if (!next || table.isLocked.peek()) return;
    if (hint.peek() === 'move') return void table.play(next);
    task.onHint();
    batch(() => {
      hint.value = hint.peek() === 'none' ? 'piece' : 'move';
      this.feedback.value = 'none';
    });
  }

  private async judge(move: object): Promise<void> {
    this.table.isLocked.value = true;
    this.feedback.value = 'weighing';
    const isRight = await Promise.resolve(this.task.attempt(move)).catch(() => undefined);
    if (!this.stopFollowing) return;
    const verdict = isRight === undefined ? undefined : isRight ? 'right' : 'wrong';
    batch(() => {
      this.verdict.value = verdict;
      this.feedback.value = verdict ?? 'unjudged';
    });
    if (!isRight) this.after(TAKE_BACK_MS, () => this.show());
  }

  private get moves(): object[] {
    return [...this.task.before, ...this.task.progress.peek().line];
  }

  private catchUp(): void {
    const isReplyDue = this.moves.length === this.table.steps.length + 1;
    if (!isReplyDue) return this.show();
    this.table.isLocked.value = true;
    this.after(REPLY_MS, () => this.show());
  }

  private show(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.verdict.value = undefined;
      this.table.show(this.moves);
      this.table.isLocked.value = this.task.progress.peek().next === undefined;
    });
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
