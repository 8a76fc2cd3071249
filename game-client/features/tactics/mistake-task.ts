import { signal } from '@preact/signals';
import type { Mistake } from '../../../engine/puzzles/mistakes.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { isSameMove } from '../../../engine/turns/step.js';
import type { BoardTask } from './board-puzzle.js';

interface MistakeHelpers {
  /** Whether a move is about as good as the best. */
  isAsGood(move: object): Promise<boolean>;
  onSolved(isUnaided: boolean): void;
}

/** One of a member's own mistakes, as a puzzle of one move. Any that is about as good as the best solves it. */
export class MistakeTask implements BoardTask {
  readonly id: string;
  readonly options: object;
  readonly before: readonly object[];
  readonly progress;
  /** With no hint and no wrong move so far. */
  isUnaided = true;

  constructor(
    readonly game: GameDefinition,
    readonly mistake: Mistake,
    private readonly helpers: MistakeHelpers,
  ) {
    this.id = mistake.id;
    this.options = mistake.options;
    this.before = mistake.moves;
    this.progress = signal<{ line: object[]; next: object | undefined }>({ line: [], next: mistake.better });
  }

  async attempt(move: object): Promise<boolean> {
    const isGood = await this.isGood(move);
    if (isGood) {
      this.progress.value = { line: [move], next: undefined };
      this.helpers.onSolved(this.isUnaided);
    } else this.isUnaided = false;
    return isGood;
  }

  onHint(): void {
    this.isUnaided = false;
  }

  private async isGood(move: object): Promise<boolean> {
    if (isSameMove(move, this.mistake.better)) return true;
    if (isSameMove(move, this.mistake.played)) return false;
    return this.helpers.isAsGood(move);
  }
}
